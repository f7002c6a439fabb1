//! Compilers that misbehave as those of other systems do, played by scripts.

use crate::support::Desk;
#[cfg(target_os = "linux")]
use crate::support::Outcome;
use std::fs;
use std::os::unix::fs::PermissionsExt;

const SOLUTION: &str = "#include <cstdio>\nint main() { puts(\"42\"); }\n";

/// A `g++` that runs `script`, and then the real one.
fn desk_with_compiler(script: &str) -> Desk {
    let desk = Desk::with_case();
    let (real, mock) = (which::which("g++").unwrap(), desk.path("bin/g++"));
    desk.write("bin/g++", format!("#!/bin/sh\n{script}\nexec '{}' \"$@\"\n", real.display()));
    fs::set_permissions(&mock, fs::Permissions::from_mode(0o755)).unwrap();
    let command = format!("\"{}\" {{source}} -o {{exe}}", mock.display());
    desk.configure(&format!("languages.cpp.compile = '{command}'"));
    desk.write("a.cpp", SOLUTION);
    desk
}

#[test]
fn apples_stub_is_no_compiler_until_the_tools_are_installed() {
    needs!("g++");
    let desk = desk_with_compiler(
        "[ -e \"$0.tools\" ] || { echo 'xcode-select: note: No developer tools were found' >&2; exit 1; }",
    );
    desk.ojkit("test a.cpp -d cases").refuses("missing toolchain").warns("No developer tools");
    desk.write("bin/g++.tools", "").json("test a.cpp -d cases").is("AC");
    fs::remove_file(desk.path("bin/g++.tools")).unwrap();
    desk.write("a.cpp", "int main() {}").ojkit("test a.cpp -d cases").refuses("No developer tools");
}

#[test]
fn mingw_under_a_korean_folder_is_not_a_full_disk() {
    needs!("g++");
    let fail = "echo 'ld.exe: cannot find C:/Users//a.o: No space left on device' >&2; exit 1";
    let lost = desk_with_compiler(&format!("[ \"$1\" = --version ] || {{ {fail}; }}"));
    let outcome = lost.ojkit("test a.cpp -d cases");
    assert!(!outcome.refuses("non-ASCII").warns("C:\\mingw64").stderr.contains("No space"));

    let only_in_temp = format!("case \"$*\" in --version | *-save-temps*) ;; *) {fail};; esac");
    desk_with_compiler(&only_in_temp).json("test a.cpp -d cases").is("AC");
}

#[test]
fn only_the_judges_own_programs_are_told_that_lines_end_as_on_linux() {
    needs!("gcc");
    let desk = Desk::with_case();
    desk.write("a.c", "#ifdef FOR_LINUX\n#error\n#endif\nint main(void) {}");
    desk.write("check.c", "#ifndef FOR_LINUX\n#error\n#endif\nint main(void) {}");
    desk.json("test a.c -d cases --checker check.c").is("AC");
}

#[cfg(target_os = "linux")]
#[test]
fn a_cap_on_memory_is_named_when_a_runtime_cannot_start() {
    needs!("javac", "java", "node");
    let desk = Desk::with_case();
    desk.write("a.js", "console.log(42)");
    desk.write("Main.java", crate::languages::java("class Main", "System.out.println(42);"));
    for file in ["a.js", "Main.java"] {
        // What is remembered of the tool without the cap must not hide it.
        desk.json(&format!("test {file} -d cases")).is("AC");
        let mut capped = desk.command_of("sh", "-c 'ulimit -v 1000000; exec \"$0\" \"$@\"'");
        capped.args([env!("CARGO_BIN_EXE_ojkit"), "test", file, "-d", "cases"]);
        let outcome = Outcome::of(&mut capped);
        // Some versions of Node fit.
        if file == "a.js" && outcome.code == Some(0) {
            continue;
        }
        assert!(!outcome.refuses("ulimit -v 1000000").stderr.contains("missing"));
    }
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 3, "a crash report is left");
}

#[test]
fn a_compiler_that_lacks_its_linker_is_no_compile_error() {
    needs!("g++", "rustc");
    let desk = Desk::with_case();
    desk.fixture("right/double.rs", "a.rs");
    for (linker, advice) in [("link.exe", "Visual Studio"), ("absent", "install that program")] {
        let command = format!("rustc -Clinker=/missing/{linker} {{source}} -o {{exe}}");
        desk.configure(&format!("languages.rust.compile = '{command}'"));
        desk.ojkit("test a.rs -d cases").refuses(advice).warns(linker);
    }
    for said in [
        "g++: fatal error: cannot execute cc1plus: execvp: No such file or directory",
        "collect2: fatal error: cannot find ld",
        "main: tool/compile: fork/exec tool/compile: no such file or directory",
    ] {
        let script = format!("[ \"$1\" = --version ] || {{ echo '{said}' >&2; exit 1; }}");
        desk_with_compiler(&script).ojkit("test a.cpp -d cases").refuses(said);
    }
}
