//! `why` as a command, and what it finds in programs that are too slow or recurse too deeply.

mod causes;
mod small_edits;

#[cfg(unix)]
use crate::support::Outcome;
use crate::support::{Desk, column};
use serde_json::{Value, json};

const FIBONACCI: &str = "calls = 0
def fib(n: int) -> int:
    global calls
    calls += 1
    return n if n < 2 else fib(n - 1) + fib(n - 2)
answer = fib(int(input()))
print(answer)
";

/// Doubles its input, as the desk's case wants, but one too high.
const OFF_BY_ONE: &str = "def double(n: int) -> int:
    return 1 if n == 0 else 2 + double(n - 1)
print(double(int(input())))
";

/// The kind and line of each finding.
fn findings(desk: &Desk, arguments: &str) -> Value {
    let report = desk.json(&format!("why {arguments}")).exits(1).report();
    let [kinds, lines] = ["kind", "line"].map(|field| column(&report["findings"], field));
    kinds.into_iter().zip(lines).map(|(kind, line)| json!([kind, line])).collect()
}

#[test]
fn plain_fibonacci_repeats_its_calls_and_grows() {
    needs!("python3");
    let desk = Desk::new();
    for (n, answer) in [(8, 21_u64), (12, 144), (16, 987), (80, 23_416_728_348_467_685)] {
        desk.case(&format!("cases/{n}"), &format!("{n}\n"), &format!("{answer}\n"));
    }
    desk.write("a.py", FIBONACCI);
    assert_eq!(
        findings(&desk, "a.py -d cases -t 1"),
        json!([["repeated-calls", 2], ["growth", 2]])
    );

    // Here the count is part of the answer, so a memo could change it.
    desk.write("b.py", FIBONACCI.replace("print(answer)", "print(answer if calls > 9 else 0)"));
    assert_eq!(findings(&desk, "b.py -d cases -t 1"), json!([["growth", 2]]));
}

#[test]
fn an_endless_loop_is_not_blamed_on_growth_and_the_duration_ends_the_search() {
    needs!("python3");
    let desk = Desk::with_case();
    desk.case("cases/2", "22\n", "44\n").case("cases/3", "23\n", "46\n");
    desk.write("a.py", "n = int(input())\nwhile n == 23:\n    pass\nprint(2 * n)\n");
    assert_eq!(findings(&desk, "a.py -d cases -t 1"), json!([["endless-loop", 2]]));
    desk.ojkit("why a.py -d cases -t 60 --duration 0.5").refuses("allow more with --duration");
    desk.assert_nothing_left();
}

/// In these programs the slow way never ends, so no test depends on the machine's speed.
fn assert_mended(file: &str, source: &str, expected: Value) {
    let desk = Desk::new();
    desk.case("cases/1", &"21\n".repeat(10_000), "42\n").write(file, source);
    assert_eq!(findings(&desk, &format!("{file} -d cases -t 1")), json!([expected]));
}

#[test]
fn endl_is_slow_output() {
    needs!("g++");
    let source = "#include <cstdio>
#include <ostream>
struct Slow : std::streambuf {
    int overflow(int c) override { return std::putchar(c); }
    int sync() override { for (volatile bool on = true; on;) {} return 0; }
};
int main() {
    Slow slow;
    std::ostream out(&slow);
    out << 42 << std::endl;
}
";
    assert_mended("a.cpp", source, json!(["slow-output", 10]));
}

#[test]
fn many_console_logs_are_slow_output() {
    needs!("node");
    let source = "const log = console.log;
console.log = (text) => { while (typeof text !== 'string'); log(text); };
console.log(42);
";
    assert_mended("a.js", source, json!(["slow-output", 3]));
}

#[test]
fn pythons_input_is_slow_input() {
    needs!("python3");
    let source = "import builtins
builtins.input = lambda: any(iter(int, 1))
print(2 * int(input()))
";
    assert_mended("a.py", source, json!(["slow-input", 3]));
}

#[test]
fn slow_input_is_named_in_a_solution_that_passes_near_the_limit() {
    needs!("python3");
    // It spins by its own CPU clock, so the machine's speed does not matter.
    let source = "import builtins, time
def slow() -> str:
    while time.process_time() < 1.6: pass
    return '21'
builtins.input = slow
print(2 * int(input()))
";
    let desk = Desk::new();
    desk.case("cases/1", &"21\n".repeat(10_000), "42\n").write("a.py", source);
    let report = desk.json("why a.py -d cases -t 3").says("a slower judge may give TLE").report();
    let finding = &report["findings"][0];
    assert_eq!(
        json!([report["verdict"], finding["kind"], finding["line"]]),
        json!(["AC", "slow-input", 6])
    );
    assert!(finding["patch"].as_str().unwrap().contains("+input = "), "{finding}");
}

#[test]
fn a_program_may_need_pypy() {
    needs!("python3", "pypy3");
    let source = "import sys\nwhile sys.implementation.name != 'pypy':\n    pass\nprint(42)\n";
    assert_mended("a.py", source, json!(["needs-pypy", null]));
}

#[test]
fn a_deep_recursion_is_told_from_an_endless_one() {
    needs!("python3");
    let desk = Desk::with_case();
    let deep = |answer: &str| {
        format!(
            "END = 30_000\ndef up(n: int) -> int:\n    return 0 if n == END else up(n + 1)\nprint(up(0) + {answer})\n"
        )
    };
    desk.write("right.py", deep("2 * int(input())")).write("wrong.py", deep("1"));
    assert_eq!(findings(&desk, "right.py -d cases"), json!([["recursion-limit", null]]));
    assert_eq!(findings(&desk, "wrong.py -d cases"), json!([["exception", 3]]));
    desk.write("endless.py", "def go(n: int) -> int:\n    return go(n)\nprint(go(1))\n");
    assert_eq!(findings(&desk, "endless.py -d cases"), json!([["endless-recursion", 2]]));
}

#[test]
fn an_endless_recursion_is_found_in_node() {
    needs!("node");
    let desk = Desk::with_case();
    desk.write("a.js", "function go(n) {\n  return 1 + go(n - 1);\n}\nconsole.log(go(3));\n");
    assert_eq!(findings(&desk, "a.js -d cases -m 256"), json!([["endless-recursion", 2]]));
}

#[test]
fn test_offers_why_or_goes_on_to_it_and_why_leaves_no_history() {
    needs!("python3");
    let desk = Desk::with_case();
    desk.write("a.py", OFF_BY_ONE).write("hanoi.py", OFF_BY_ONE);
    desk.ojkit("test a.py -d cases -t 9 -j1").exits(1).says("ojkit why a.py -d cases -t 9\n");
    desk.ojkit("test a.py -d cases --why")
        .exits(1)
        .says("could not prove a cause")
        .never_says("ojkit why");
    let both = desk.json("test a.py -d cases --why").stdout;
    let lines: Vec<Value> = both.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!([&lines[0]["results"][0]["verdict"], &lines[1]["verdict"]], ["WA", "WA"]);

    desk.ojkit("why hanoi.py").exits(1);
    assert!(!desk.history().exists());
    assert_eq!(desk.read("hanoi.py"), OFF_BY_ONE);
}

#[cfg(unix)]
#[test]
fn the_trace_command_works_when_pasted() {
    needs!("python3");
    let desk = Desk::with_case();
    desk.write("it's.py", OFF_BY_ONE);
    let sums =
        "def go(n: int) -> int:\n    return n and go(n - 1)\nprint(go(int(input().split()[0])))\n";
    desk.write("subset-sum.py", sums);
    for arguments in [&["it's.py", "-d", "cases"][..], &["subset-sum.py"]] {
        let report = Outcome::of(desk.command("why").args(arguments)).stdout;
        let ojkit = format!("'{}' trace", env!("CARGO_BIN_EXE_ojkit"));
        let pasted = report.lines().last().unwrap().replace("ojkit trace", &ojkit);
        Outcome::of(desk.command_of("sh", "-c").arg(pasted)).exits(0).says("(n=0)");
    }
}

#[test]
fn a_compile_error_is_shown_and_a_folder_is_refused() {
    let desk = Desk::with_case();
    desk.write("a.rs", "compile_error!(\"not written yet\");\nfn main() {}\n");
    desk.ojkit("why a.rs -d cases").exits(1).says("not written yet");
    desk.ojkit("why cases -d cases").refuses("is a folder");
}
