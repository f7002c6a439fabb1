//! How to get a tool that is missing.

use crate::base::text::Text;

/// Tool, Debian package, what Homebrew installs, winget id. Homebrew's `openjdk` stays off PATH.
const PACKAGES: [(&str, &str, &str, &str); 8] = [
    ("gcc", "gcc", "gcc", "BrechtSanders.WinLibs.POSIX.UCRT"),
    ("g++", "g++", "gcc", "BrechtSanders.WinLibs.POSIX.UCRT"),
    ("python3", "python3", "python", "Python.Python.3.13"),
    ("py|python", "python3", "python", "Python.Python.3.13"),
    ("java", "default-jdk", "--cask temurin", "EclipseAdoptium.Temurin.21.JDK"),
    ("javac", "default-jdk", "--cask temurin", "EclipseAdoptium.Temurin.21.JDK"),
    ("node", "nodejs", "node", "OpenJS.NodeJS.LTS"),
    ("go", "golang-go", "go", "GoLang.Go"),
];

pub fn advice(tool: &str) -> Text {
    advice_on(std::env::consts::OS, tool)
}

fn advice_on(system: &str, tool: &str) -> Text {
    let package = PACKAGES.iter().find(|(name, ..)| *name == tool);
    let how = match (tool.trim_end_matches(".bat"), system, package) {
        ("rustc", ..) => "https://rustup.rs".into(),
        ("kotlinc", "macos", _) => "brew install kotlin".into(),
        ("kotlinc", ..) => "https://kotlinlang.org/docs/command-line.html".into(),
        ("pypy3", "linux", _) => "sudo apt install pypy3".into(),
        ("pypy3", ..) => "https://pypy.org".into(),
        ("gcc" | "g++" | "clang" | "clang++", "macos", _) => "xcode-select --install".into(),
        (_, "macos", Some((_, _, formula, _))) => format!("brew install {formula}"),
        (_, "windows", Some((.., id))) => format!("winget install {id}"),
        (_, _, Some((_, package, ..))) => format!("sudo apt install {package}"),
        (_, _, None) => {
            return text!(
                "install it, and add its folder to PATH",
                "설치한 뒤 그 폴더를 PATH에 추가하세요"
            );
        }
    };
    text!("one way to install it: {how}", "설치 방법의 예: {how}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn on_macos_the_advice_puts_the_tool_on_path() {
        for (tool, how) in
            [("javac", "brew install --cask temurin"), ("g++", "xcode-select --install")]
        {
            assert!(super::advice_on("macos", tool).en.ends_with(how));
        }
    }
}
