//! How to get a tool that is missing.

/// Tool, Debian package, Homebrew formula, winget id.
const PACKAGES: [(&str, &str, &str, &str); 8] = [
    ("gcc", "gcc", "gcc", "BrechtSanders.WinLibs.POSIX.UCRT"),
    ("g++", "g++", "gcc", "BrechtSanders.WinLibs.POSIX.UCRT"),
    ("python3", "python3", "python", "Python.Python.3.13"),
    ("py|python", "python3", "python", "Python.Python.3.13"),
    ("java", "default-jdk", "openjdk", "EclipseAdoptium.Temurin.21.JDK"),
    ("javac", "default-jdk", "openjdk", "EclipseAdoptium.Temurin.21.JDK"),
    ("node", "nodejs", "node", "OpenJS.NodeJS.LTS"),
    ("go", "golang-go", "go", "GoLang.Go"),
];

pub fn advice(tool: &str) -> String {
    let package = PACKAGES.iter().find(|(name, ..)| *name == tool);
    let how = match (tool.trim_end_matches(".bat"), std::env::consts::OS, package) {
        ("rustc", ..) => "from https://rustup.rs".into(),
        ("kotlinc", "macos", _) => "with `brew install kotlin`".into(),
        ("kotlinc", ..) => "from https://kotlinlang.org/docs/command-line.html".into(),
        ("pypy3", "linux", _) => {
            "with `sudo apt install pypy3`, or your system's equivalent".into()
        }
        ("pypy3", ..) => "from https://pypy.org".into(),
        ("gcc" | "g++", "macos", _) => "with `xcode-select --install`".into(),
        (_, "macos", Some((_, _, formula, _))) => format!("with `brew install {formula}`"),
        (_, "windows", Some((.., id))) => format!("with `winget install {id}`"),
        (_, _, Some((_, package, ..))) => {
            format!("with `sudo apt install {package}`, or your system's equivalent")
        }
        (_, _, None) => "and add its folder to PATH".into(),
    };
    format!("install it {how}")
}
