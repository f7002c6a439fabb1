//! Lets a Node source find its input as it would on a judge, which runs it on Linux in `/`.
//!
//! `system` is as in `std::env::consts::OS`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

const STDIN_SCRIPT: &str = "ojkit-stdin.cjs";

/// Lines keep their numbers.
pub fn as_on_a_judge(source: &str, system: &str) -> String {
    let mut source = source.to_owned();
    for quote in ['\'', '"', '`'] {
        for start in ["./", ""] {
            let relative = format!("{quote}{start}dev/stdin{quote}");
            source = source.replace(&relative, &format!("{quote}/dev/stdin{quote}"));
        }
    }
    // The usual way to choose between stdin and input.txt.
    if system == "linux" { source } else { source.replace("process.platform", "'linux'") }
}

/// The file that goes beside the source, on a system that has no `/dev/stdin`.
pub fn stdin_script(system: &str) -> Option<(PathBuf, Vec<u8>)> {
    (system == "windows").then(|| (STDIN_SCRIPT.into(), include_str!("node_stdin.cjs").into()))
}

/// What makes Node load that file from `folder`, ahead of the source.
pub fn first_arguments(folder: &Path, system: &str) -> Vec<OsString> {
    if system != "windows" {
        return Vec::new();
    }
    vec!["--require".into(), folder.join(STDIN_SCRIPT).into()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs::{self, File};
    use std::io::Write;
    use std::process::{Command, Output};

    #[test]
    fn each_system_reads_stdin() {
        let source = r#"read(process.platform === "linux" ? "./dev/stdin" : "in.txt")"#;
        for (system, expected) in [
            ("linux", r#"read(process.platform === "linux" ? "/dev/stdin" : "in.txt")"#),
            ("macos", r#"read('linux' === "linux" ? "/dev/stdin" : "in.txt")"#),
            ("windows", r#"read('linux' === "linux" ? "/dev/stdin" : "in.txt")"#),
        ] {
            assert_eq!(as_on_a_judge(source, system), expected);
        }
    }

    fn run_as_on_windows(node: &Path, source: &str) -> Output {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let (name, script) = stdin_script("windows").unwrap();
        fs::write(folder.join(name), script).unwrap();
        fs::write(folder.join("Main.js"), as_on_a_judge(source, "windows")).unwrap();
        fs::write(folder.join("input"), "21").unwrap();
        let mut command = Command::new(node);
        command.args(first_arguments(folder, "windows")).arg("Main.js").current_dir(folder);
        command.stdin(File::open(folder.join("input")).unwrap()).output().unwrap()
    }

    #[test]
    fn on_windows_every_way_of_opening_stdin_works() {
        let Ok(node) = which::which("node") else {
            assert!(std::env::var("CI").as_deref() != Ok("true"), "CI must have node");
            return std::io::stderr().write_all(b"SKIPPED: needs node\n").unwrap();
        };
        // This spelling names no file on any system, so only the script can make it work.
        let start =
            r"const fs = require('fs'), path = '\\dev\\stdin', show = x => console.log(2 * x);";
        for reading in [
            "show(fs.readFileSync('./dev/stdin'))",
            "const { readFileSync } = fs; show(readFileSync(path, 'utf8'))",
            "show(fs.readFileSync(fs.existsSync(path) ? path : 'input.txt'))",
            "fs.accessSync(path); show(fs.statSync(path).size + 19)",
            "require('readline').createInterface({ input: fs.createReadStream(path) }).on('line', show)",
            "fs.createReadStream(path, 'utf8').on('data', text => show(text.trim()))",
            "fs.readFile(path, (_, bytes) => show(bytes))",
            "require('fs/promises').readFile(path, 'utf8').then(show)",
            "const b = Buffer.alloc(2); fs.readSync(fs.openSync(path, 'r'), b); show(b)",
            "fs.open(path, 'r', (_, file) => show(fs.readFileSync(file)))",
        ] {
            let output = run_as_on_windows(&node, &format!("{start}{reading}"));
            assert_eq!(output.stdout, b"42\n", "{reading}: {output:?}");
        }
        let output = run_as_on_windows(&node, "require('fs').readFileSync('input.txt')");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains("ENOENT") && !said.contains(STDIN_SCRIPT), "{said}");
    }
}
