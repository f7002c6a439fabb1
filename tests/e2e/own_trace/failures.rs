//! A program that fails still shows the tree so far.

use super::{assert_note, outline, traced};
use crate::support::Desk;

/// The source calls `f(0)`, which calls `f(1)`, and so on.
fn assert_endless(name: &str, source: &str) {
    let report = traced(name, source);
    assert_eq!(outline(&report)[..2], ["1 f(0) unfinished", "2 f(1) unfinished"]);
    assert!(report["max_depth"].as_u64().unwrap() > 500);
    assert_eq!(report["exact"], false);
    assert_note(&report, "the tree so far");
}

#[test]
fn endless_recursion_in_c_and_cpp() {
    needs!("gcc", "g++");
    let source =
        "int f(int n) { volatile int kept = n; f(n + 1); return kept; } int main() { f(0); }";
    assert_endless("a.c", source);
    assert_endless("a.cpp", source);
}

#[test]
fn endless_recursion_in_java() {
    needs!("javac");
    assert_endless(
        "Main.java",
        "public class Main { static void f(int n) { f(n + 1); } public static void main(String[] a) { f(0); } }",
    );
}

#[test]
fn endless_recursion_in_javascript() {
    needs!("node");
    assert_endless("a.js", "function f(n) { f(n + 1); }\nf(0);");
}

#[test]
fn endless_recursion_in_python() {
    needs!("python3");
    assert_endless("a.py", "def f(n):\n    f(n + 1)\nf(0)");
}

#[test]
fn endless_recursion_in_rust() {
    assert_endless(
        "a.rs",
        "fn f(n: u64) { f(n + 1); std::hint::black_box(&n); } fn main() { f(0) }",
    );
}

#[test]
fn a_crash_shows_the_calls_that_were_waiting() {
    needs!("python3");
    let report = traced("a.py", "def f(n):\n    print(6 // n)\n    f(n - 1)\nf(1)");
    assert_eq!(outline(&report), ["1 f(1) \"6\\n\" unfinished", "2 f(0) unfinished"]);
    assert!(report["failure"].as_str().unwrap().contains("ZeroDivisionError"));
    assert_eq!(report["exact"], true);
}

#[test]
fn the_tree_of_a_failed_program_ends_where_the_outputs_part() {
    needs!("python3");
    let source =
        "import os\ndef f(n):\n    print(n if n < 2 else os.urandom(16).hex())\n    f(n + 1)\nf(0)";
    let report = traced("a.py", source);
    assert_eq!(outline(&report).len(), 3);
    assert_eq!((&report["calls"], &report["exact"]), (&3.into(), &false.into()));
    assert_note(&report, "stopped behaving as the program does");
}

#[test]
fn endless_recursion_that_writes_past_its_array() {
    needs!("g++");
    let source =
        "volatile int path[9]; void f(int n) { path[n] = 1; f(n + 1); } int main() { f(0); }";
    let report = traced("a.cpp", source);
    assert_eq!(outline(&report)[..2], ["1 f(0) unfinished", "2 f(1) unfinished"]);
    assert_note(&report, "the tree so far");
}

#[test]
fn a_time_out_gives_lower_bounds() {
    needs!("gcc");
    let desk = Desk::new();
    let source = "volatile int seen; void f(int n) { seen++; if (n) { f(n - 1); f(n - 1); } } int main() { f(40); }";
    desk.write("a.c", source).write("in", "");
    let shown = desk.ojkit("trace a.c --input in -t 300ms");
    shown.exits(0).says("f(n=40)  never returned").says("≥ ").says("TLE");
    desk.assert_nothing_left();
}
