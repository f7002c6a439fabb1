//! Solutions as people really save them, in each language.

use crate::support::{Desk, Outcome, cp949};
use std::fs;

pub fn judge(name: &str, source: impl AsRef<[u8]>, flags: &str) -> Outcome {
    let desk = Desk::with_case();
    let outcome = desk.write(name, &source).json(&format!("test '{name}' -d cases {flags}"));
    assert_eq!(
        fs::read(desk.path(name)).unwrap(),
        source.as_ref(),
        "the user's file is never changed"
    );
    desk.assert_nothing_left();
    outcome
}

pub fn java(head: &str, body: &str) -> String {
    format!(
        "{head} {{\n public static void main(String[] args) throws Exception {{\n {body}\n }}\n}}\n"
    )
}

const JAVA_DOUBLE: &str = "System.out.println(2 * new java.util.Scanner(System.in).nextInt());";
const NODE_DOUBLE: &str = "console.log(2 * require('fs').readFileSync('/dev/stdin').toString());";

// A Korean class name needs a Korean Windows.
#[cfg(unix)]
#[test]
fn java_runs_as_saved_whatever_its_package_and_class() {
    needs!("javac", "java");
    for (name, head) in [
        ("Main.java", "public class Main"),
        ("풀이 1.java", "package 백준.gold;\npublic class Boj9663"),
        ("Main2.java", "class Helper {}\nclass Solution"),
    ] {
        let outcome = judge(name, java(head, JAVA_DOUBLE).replace('\n', "\r\n"), "");
        let result = outcome.is("AC").result();
        for advice in ["notes", "before_submitting"] {
            assert_eq!(result[advice].to_string(), "[]");
        }
    }
}

#[test]
fn java_in_cp949_or_with_a_bom_compiles() {
    needs!("javac", "java");
    let source = java("// 여왕\npublic class Main", JAVA_DOUBLE);
    judge("Main.java", cp949(&source), "").is("AC").says("CP949");
    judge("Main.java", format!("\u{feff}{source}"), "").is("AC");
}

#[test]
fn java_garbage_is_not_mle_but_a_full_heap_is() {
    needs!("javac", "java");
    let keeping = |blocks: usize| {
        let body = format!(
            "byte[][] kept = new byte[{blocks}][];
            for (int i = 0; i < 30000; i++) kept[i % kept.length] = new byte[100000];
            System.out.println(42);"
        );
        judge("Main.java", java("class Main", &body), "-m 128 -t 30")
    };
    keeping(200).is("AC");
    keeping(5000).is("MLE").says("OutOfMemoryError");
}

#[test]
fn java_and_node_that_flood_stdout_are_ole_long_before_the_time_limit() {
    needs!("javac", "java", "node");
    let flood = r#"String line = "x".repeat(9999); for (int i = 0; i < 1e8; i++) System.out.println(line);"#;
    judge("Main.java", java("class Main", flood), "-t 30").is("OLE");
    let flood = "for (let i = 0; i < 1e8; i++) console.log('x'.repeat(9999));";
    judge("a.js", flood, "-t 30").is("OLE");
}

#[test]
fn a_java_exception_is_named_with_its_line() {
    needs!("javac", "java");
    let outcome =
        judge("Boj.java", java("class Main", "new java.util.ArrayList<Integer>().get(3);"), "");
    outcome.is("RE").says("java.lang.IndexOutOfBoundsException").says("(Boj.java:3)");
    judge("Main.java", java("class Main", "main(args);"), "-t 30")
        .is("MLE")
        .says("recursion probably never ends");
}

#[test]
fn kotlin_compiles_and_names_its_exceptions() {
    needs!("kotlinc", "java");
    let desk = Desk::with_case();
    desk.case("cases/2", "x\n", "")
        .write("여왕 1.kt", "fun main() {\n  println(2 * readLine()!!.toInt())\n}\n");
    let outcome = desk.json("test '여왕 1.kt' -d cases");
    assert_eq!(
        outcome.says("NumberFormatException").says("(여왕 1.kt:2)").cases("verdict"),
        ["AC", "RE"]
    );
}

#[test]
fn node_is_unmoved_by_a_module_package_and_forced_colour() {
    needs!("node");
    let desk = Desk::with_case();
    desk.write("a.js", NODE_DOUBLE).write("../package.json", r#"{"type": "module"}"#);
    Outcome::of(desk.command("test a.js -d cases --format json").env("FORCE_COLOR", "1")).is("AC");
}

#[test]
fn node_finds_stdin_by_the_paths_that_work_on_a_judge() {
    needs!("node");
    for path in ["'dev/stdin'", "process.platform === 'linux' ? \"./dev/stdin\" : 'input.txt'"] {
        judge("a.js", NODE_DOUBLE.replace("'/dev/stdin'", path), "").is("AC");
    }
}

#[test]
fn java_and_node_have_room_to_start_on_a_problem_with_little_memory() {
    needs!("javac", "java", "node");
    let desk = Desk::with_case();
    desk.write("problem.toml", "version = 1\ntime_limit = 10\nmemory_limit = 4");
    desk.write("Main.java", java("class Main", JAVA_DOUBLE)).write("a.js", NODE_DOUBLE);
    for name in ["Main.java", "a.js"] {
        desk.json(&format!("test {name}")).is("AC");
        desk.json(&format!("test {name} --no-bonus")).is("MLE").says("-m 64");
    }
}

// Elsewhere the javac on PATH may be a launcher, with no java of its own.
#[cfg(target_os = "linux")]
#[test]
fn java_is_run_by_its_compilers_own_runtime() {
    needs!("javac", "java");
    let desk = Desk::with_case();
    desk.write("Main.java", java("class Main", JAVA_DOUBLE)).write("bin/notes.txt", "");
    let javac = which::which("javac").unwrap();
    std::os::unix::fs::symlink(javac, desk.path("bin/javac")).unwrap();
    std::os::unix::fs::symlink(which::which("true").unwrap(), desk.path("bin/java")).unwrap();
    let mut ojkit = desk.command("test Main.java --format json");
    Outcome::of(ojkit.env("PATH", desk.path("bin"))).is("AC");
}

#[test]
fn node_keeps_a_large_output_printed_just_before_exit_and_recurses_deep() {
    needs!("node");
    let desk = Desk::new();
    desk.case("cases/1", "", &"100000\n".repeat(500_000));
    desk.write("a.js", "const f = n => n && 1 + f(n - 1); console.log((f(1e5) + '\\n').repeat(5e5)); process.exit(0);");
    desk.json("test a.js -d cases").is("AC");
}

#[test]
fn node_errors_are_named_with_their_line() {
    needs!("node");
    judge("a.js", "\nnull.length;", "").is("RE").says("TypeError: Cannot read").says("(a.js:2)");
    judge(
        "a.js",
        "const a = []; for (let i = 0; i < 900; i++) a.push(new Array(1e5).fill(i));",
        "-m 128 -t 30",
    )
    .is("MLE");
}

#[test]
fn go_compiles_and_names_its_panics() {
    needs!("go");
    let desk = Desk::new();
    let source = "package main\nimport \"fmt\"\nfunc main() {\n var n int\n fmt.Scan(&n)\n fmt.Println([]int{0, 2}[n])\n}\n";
    desk.case("cases/1", "1", "2").case("cases/2", "7", "14").write("a_test.go", source);
    let outcome = desk.json("test a_test.go -d cases");
    assert_eq!(
        outcome.says("index out of range [7]").says("(a_test.go:6)").cases("verdict"),
        ["AC", "RE"]
    );
}

#[test]
fn python_runs_as_saved() {
    needs!("python3");
    let source = "# 여왕\r\nimport heapq\r\nprint(2 * int(open(0).read()), end=' \\n')\r\nheapq.heappush([], 1)\r\nexit()\r\n";
    // Its name must not hide the library that it imports.
    judge("heapq.py", cp949(source), "").is("AC");
    judge("a.py", cp949("# coding: cp949\nprint(21 * len('여왕'))"), "").is("AC");
}

#[test]
fn python_reads_and_prints_numbers_of_any_length() {
    needs!("python3", "pypy3");
    let desk = Desk::new();
    desk.case("cases/1", &"9".repeat(5000), &format!("1{}\n", "0".repeat(5000)));
    desk.write("a.py", "print(int(input()) + 1)\n");
    for language in ["python", "pypy"] {
        desk.json(&format!("test a.py -d cases --lang {language}")).is("AC");
    }
}

#[test]
fn python_errors_are_named_with_their_line_and_a_hint() {
    needs!("python3");
    judge("a.py", "import json\njson.loads('')", "")
        .is("RE")
        .says("JSONDecodeError")
        .says("(a.py:2)");
    judge("a.py", "def f(n): return n and f(n - 1)\nf(5000)", "")
        .is("RE")
        .says("sys.setrecursionlimit");
    judge("a.py", "bytearray(1 << 60)", "").is("MLE").says("MemoryError");
}

#[test]
fn python_that_only_pypy_runs_in_time_is_tle_with_a_hint() {
    needs!("python3", "pypy3");
    let source = "def f():\n    x = 0\n    for i in range(200000000):\n        x ^= i\n    return x\nprint(42 + f())";
    judge("a.py", source, "-t 1").is("TLE").says("--lang pypy");
    assert_eq!(judge("a.py", source, "--lang pypy").is("AC").result()["language"], "pypy");
}

#[test]
fn cpp20_is_there_by_name_and_cpp_errors_are_named() {
    needs!("g++");
    let source = "#include <bit>\r\n#include <cstdio>\r\nint main() { printf(\"%d \\n\", 14 * std::popcount(7u)); }\r\n";
    judge("a.cc", source, "").is("CE");
    judge("a.cc", source, "--lang cpp20").is("AC");
    judge("a.cpp", "#include <vector>\nint main() { return std::vector<int>().at(1); }", "")
        .is("RE")
        .says("std::out_of_range");
    judge("a.cpp", "#include <new>\nint main() { throw std::bad_alloc(); }", "").is("MLE");
}

#[test]
fn a_rust_panic_is_named_with_its_line() {
    judge("a b.rs", "fn main() {\n panic!(\"no queen\")\n}", "")
        .is("RE")
        .says("no queen (a b.rs:2)");
}

#[cfg(unix)]
#[test]
fn the_config_changes_flags_and_adds_a_language() {
    needs!("gcc");
    let desk = Desk::with_case();
    desk.write("a.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", ANSWER); }")
        .write("a.text", "42");
    desk.json("test a.c -d cases").is("CE");
    desk.configure(
        r#"version = 1
        languages.c.compile = "gcc -DANSWER=42 {source} -o {exe}"
        languages.text = { extensions = ["text"], run = "cat {source}", time = { add = 1 } }"#,
    );
    desk.json("test a.c -d cases").is("AC");
    assert_eq!(desk.json("test a.text -d cases").is("AC").result()["time_limit_ms"], 3000);
}

#[test]
fn a_systems_own_commands_come_first_there() {
    let desk = Desk::with_case();
    let system = std::env::consts::OS;
    let table = "[languages.rust]\ncompile = 'absent {source}'\n";
    desk.configure(&format!("{table}{system}.compile = 'absent|rustc {{source}} -o {{exe}}'"));
    desk.judge("right/double.rs", "").is("AC");
    let other = if cfg!(windows) { "macos" } else { "windows" };
    desk.configure(&format!("{table}{other}.compile = 'rustc {{source}} -o {{exe}}'"));
    desk.judge("right/double.rs", "").refuses("needs `absent`");
}

#[cfg(unix)]
#[test]
fn clang_with_its_own_library_gets_a_stand_in_for_gccs_header() {
    needs!("clang++");
    let desk = Desk::with_case();
    desk.configure("languages.cpp.compile = 'clang++ -stdlib=libc++ {source} -o {exe}'");
    let source =
        "#include <bits/stdc++.h>\nint main() { std::cout << std::vector<int>(42).size(); }";
    desk.write("a.cpp", source).json("test a.cpp -d cases").is("AC");
}

#[cfg(unix)]
#[test]
fn a_compiler_has_a_time_limit() {
    let desk = Desk::with_case();
    desk.configure(
        "compile_time_limit = 0.2\nlanguages.c = { compile = 'sleep 50', family = 'other' }",
    );
    desk.judge("right/double.c", "").is("CE").says("longer than 0.2 s");
    desk.assert_nothing_left();
}

#[test]
fn a_mistake_in_the_config_names_it() {
    let desk = Desk::with_case();
    for (config, message) in [
        ("[languages.cpp]\nflags = 1", "config.toml, line 2: unknown field `flags`"),
        ("[languages.ruby]\nrun = 'ruby {source}'", "language ruby needs `extensions`"),
        ("[languages.c]\ntime = { times = -1 }", "a bonus needs"),
        ("[languages.python]\nrun = 'python3 {src}'", "`run` must name the program"),
    ] {
        desk.configure(config);
        desk.judge("right/double.rs", "").refuses(message);
    }
}

#[test]
fn doctor_shows_what_is_there_and_how_to_get_the_rest() {
    let desk = Desk::new();
    desk.ojkit("doctor").exits(0).says("rustc 1.").says("config.toml");
    let bare = Outcome::of(desk.command("doctor --format json").env("PATH", ""));
    let available = crate::support::column(
        &bare.exits(0).says("install it").report()["languages"],
        "available",
    );
    assert_eq!(available, [false; 10]);
}

#[test]
fn what_kills_a_thread_is_not_hidden_by_exit_code_zero() {
    needs!("javac", "java", "python3");
    let fills = "new Thread(() -> System.out.println(new long[1 << 27].length)).start();";
    judge("Main.java", java("class Main", fills), "-m 128").is("MLE");
    let recurses = "import threading\ndef f(): f()\nthreading.Thread(target=f).start()";
    judge("a.py", recurses, "").is("WA").says("RecursionError").says("sys.setrecursionlimit");
}
