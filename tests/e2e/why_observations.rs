//! Faults that are seen as they happen: by `--debug`, and by `why`.

use crate::support::{Desk, column};
use serde_json::json;

/// Commits the fault that its input names, on the line of that number.
#[cfg(target_os = "linux")]
const FAULTS: &str = r#"#include <cassert>
#include <cstdio>
#include <stack>
#include <vector>
int table[5], grid[3][3];
int sign(int n) { if (n < 0) return -1; }
int main() { int n = 0; std::scanf("%d", &n); std::vector<int> v(3); std::stack<int> s;
  if (n == 8) table[n] = 1;
  if (n == 9) n = grid[0][n - 6];
  if (n == 10) { int local[4] = {}; local[n - 11] = 1; n = local[0]; }
  if (n == 11) v[n] = 1;
  if (n == 12) n = v.at(n);
  if (n == 13) n *= 1000000000;
  if (n == 14) n = 1 << (n + 26);
  if (n == 15) n = 42 / table[0];
  if (n == 16) n = s.top();
  if (n == 17) v.clear(), n = v.back();
  if (n == 18) assert(n < 10);
  if (n == 19) { int *p = table[0] ? table : nullptr; n = *p; }
  if (n == 20) { int *p = new int[n]; p[n] = 1; std::printf("%p", (void *)p); }
  if (n == 6) n = sign(n);
  std::printf("%d\n", 2 * n);
}
"#;
/// The last needs AddressSanitizer.
#[cfg(target_os = "linux")]
const SEEN: [(usize, &str, &str); 14] = [
    (6, "missing return", ""),
    (8, "out of bounds", "index was 8, in an array of 5"),
    (9, "out of bounds", "index was 3, in an array of 3"),
    (10, "out of bounds", "index was -1, in an array of 4"),
    (11, "out of bounds", "size()"),
    (12, "out of bounds", "which is 12"),
    (13, "overflow", "13 * 1000000000 does not fit in int"),
    (14, "overflow", "40"),
    (15, "division by zero", ""),
    (16, "empty container", ""),
    (17, "empty container", ""),
    (18, "runtime error", "n < 10"),
    (19, "runtime error", "null pointer"),
    (20, "out of bounds", ""),
];

#[cfg(target_os = "linux")]
fn assert_seen(desk: &Desk, faults: &[(usize, &str, &str)], note: &str) {
    desk.write("a.cpp", FAULTS).case("cases/99", "21\n", "42\n");
    for (line, ..) in faults {
        desk.case(&format!("cases/{line:02}"), &format!("{line}\n"), "0\n");
    }
    let outcome = desk.json("test a.cpp -d cases --debug");
    outcome.is("RE").says(note);
    assert_eq!(outcome.result()["debug"], true);
    for ((line, kind, values), message) in faults.iter().zip(outcome.cases("message")) {
        let message = message.as_str().unwrap_or_default();
        let is_right = message.starts_with(&format!("{kind} (a.cpp:{line})"));
        assert!(is_right && message.contains(values), "line {line}: {message}");
    }
    assert_eq!(outcome.cases("verdict")[faults.len()], "AC");
}

#[track_caller]
fn assert_found(desk: &Desk, name: &str, source: &str, kind: &str, line: usize) {
    let outcome = desk.write(name, source).json(&format!("why {name} -d cases"));
    let first = &outcome.exits(1).report()["findings"][0];
    assert_eq!(
        (&first["kind"], &first["line"]),
        (&json!(kind), &json!(line)),
        "{}",
        outcome.stdout
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_debug_build_names_each_fault_with_its_line_and_values() {
    needs!("g++");
    let desk = Desk::new();
    assert_seen(&desk, &SEEN, "debug build: ");
    let kinds = [
        (6, "missing-return"),
        (8, "out-of-bounds"),
        (13, "overflow"),
        (15, "division-by-zero"),
        (16, "empty-container"),
        (18, "exception"),
    ];
    for (line, kind) in kinds {
        let report = desk.json(&format!("why a.cpp -d cases --case {line:02}")).report();
        assert_eq!(column(&report["findings"], "kind"), [kind]);
        assert_eq!(report["findings"][0]["line"], line);
    }
}

/// A `g++` that runs `script` when it is asked for AddressSanitizer.
#[cfg(target_os = "linux")]
fn desk_with_sanitizer(script: &str) -> Desk {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    let mock = desk.path("mock");
    desk.write(
        "mock",
        format!("#!/bin/sh\ncase \"$*\" in *=address*) {script};; esac\nexec g++ \"$@\"\n"),
    );
    std::fs::set_permissions(&mock, std::fs::Permissions::from_mode(0o755)).unwrap();
    let command = format!("\"{}\" -static {{source}} -o {{exe}}", mock.display());
    desk.configure(&format!("languages.cpp.compile = '{command}'"));
    desk
}

#[cfg(target_os = "linux")]
#[test]
fn faults_are_named_where_the_sanitizer_library_is_missing() {
    needs!("g++", "addr2line");
    let desk = desk_with_sanitizer("echo 'ld: cannot find -lasan' >&2; exit 1");
    assert_seen(&desk, &SEEN[..13], "without AddressSanitizer");
}

#[cfg(target_os = "linux")]
#[test]
fn clang_names_the_faults_with_or_without_its_library() {
    needs!("clang++", "addr2line");
    let desk = Desk::new();
    desk.configure("languages.cpp.compile = 'clang++ {source} -o {exe}'");
    assert_seen(&desk, &SEEN[..13], "debug build");
}

#[cfg(target_os = "linux")]
#[test]
fn a_sanitizer_that_cannot_start_is_not_the_solutions_fault() {
    needs!("g++");
    let desk = desk_with_sanitizer("cp /bin/false probe; cp /bin/false main; exit 0");
    desk.case("cases/1", "21\n", "42\n")
        .write("a.cpp", "#include <cstdio>\nint main() { puts(\"42\"); }\n");
    desk.json("test a.cpp -d cases --debug").is("AC").says("without AddressSanitizer");
}

#[test]
fn a_debug_build_has_room_for_its_checks_and_is_not_recorded() {
    needs!("gcc");
    let desk = Desk::with_case();
    desk.write("a.c", "#include <stdio.h>\nint main(void) { puts(\"42\"); }\n");
    desk.json("test a.c -d cases -m 4 --debug").is("AC");
    desk.ojkit("stress a.c -p 9663 --debug").exits(1).says("debug build");
    desk.json("test a.c -p 9663 --fail-fast --debug").is("WA");
    desk.json("list").never_says("tried");
    desk.json("test a.c -p 9663 --fail-fast").is("WA");
    desk.json("list").says("tried");
    desk.write("a.c", "int main(void) { return x; }\n");
    desk.json("test a.c -d cases --debug").is("CE").never_says("check-handlers");
}

#[test]
fn only_a_failing_solution_shows_its_warnings() {
    needs!("gcc");
    let desk = Desk::with_case();
    let source = "#include <stdio.h>\nint main(void) {\n  int n; scanf(\"%d\", &n);\n  if (n = 3) printf(\"%d\\n\", 14 * n);\n}\n";
    desk.write("a.c", source).ojkit("test a.c -d cases").exits(0).never_says("warnings");
    desk.case("cases/2", "1\n", "2\n");
    for command in ["test", "why"] {
        desk.ojkit(&format!("{command} a.c -d cases")).says("compiler's warnings").says("a.c:4: ");
    }
    assert_eq!(column(&desk.json("test a.c -d cases").result()["warnings"], "line"), [4]);
    assert_eq!(column(&desk.json("why a.c -d cases").report()["warnings"], "line"), [4]);
}

#[test]
fn a_variable_is_uninitialized_only_if_its_first_value_matters() {
    needs!("gcc");
    let desk = Desk::with_case();
    let program = |body: &str| {
        format!("#include <stdio.h>\nint main(void) {{ int n; scanf(\"%d\", &n);\n{body}\n}}\n")
    };
    let sum = "int sum;\nfor (int i = 0; i < n; i++) sum = sum + 2;\nprintf(\"%d\\n\", sum);";
    assert_found(&desk, "sum.c", &program(sum), "uninitialized", 4);
    let array = "int count[30];\ncount[n] += 42;\nprintf(\"%d\\n\", count[n]);";
    assert_found(&desk, "array.c", &program(array), "uninitialized", 4);
    let set_in_time = "int last;\nfor (int i = 0; i <= n; i++) { if (i == n) printf(\"%d\\n\", last + 2); last = 2 * i; }";
    desk.write("right.c", program(set_in_time)).json("why right.c -d cases").exits(0);
}

#[test]
fn rust_is_checked_for_overflow() {
    needs!("rustc");
    let desk = Desk::with_case();
    let source = "fn main() {\n    let n = std::env::args().count() as u8;\n    println!(\"{}\", n + 255 + 42);\n}\n";
    assert_found(&desk, "a.rs", source, "overflow", 3);
    desk.json("test a.rs -d cases --debug").is("RE").says("overflow (a.rs:3)");
}

#[test]
fn a_python_exception_is_placed_outside_the_library_even_in_a_thread() {
    needs!("python3");
    let source = "import random, threading\ndef main() -> None:\n    print(random.choice([]))\nthreading.Thread(target=main).start()\n";
    assert_found(&Desk::with_case(), "a.py", source, "exception", 3);
}

#[test]
fn a_javascript_exception_is_placed_outside_the_library() {
    needs!("node");
    let desk = Desk::with_case();
    assert_found(&desk, "a.js", "const a = [];\nconsole.log(JSON.parse('{'));\n", "exception", 2);
    let late = "setTimeout(() => {\n  require('fs').readFileSync('none');\n});\n";
    assert_found(&desk, "b.js", late, "exception", 2);
}

#[test]
fn java_has_assertions_under_debug_and_its_threads_exceptions_are_placed() {
    needs!("javac");
    let desk = Desk::with_case();
    let source = "public class Main { public static void main(String[] args) {\n  assert args.length > 0;\n  new Thread(() -> {\n    new java.util.ArrayList<Integer>().get(3);\n  }).start();\n} }\n";
    assert_found(&desk, "Boj1.java", source, "exception", 4);
    desk.json("test Boj1.java -d cases --debug").is("RE").says("AssertionError (Boj1.java:2)");
}
