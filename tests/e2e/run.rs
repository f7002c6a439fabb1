//! `run` with pipes and files, `test -v` and `test --no-history`.

use crate::support::{Desk, Outcome, Running};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::time::Duration;

const LOGS_AND_DOUBLES: &str = r#"fn main() {
    for line in std::io::stdin().lines() {
        let number: u64 = line.unwrap().parse().unwrap();
        eprintln!("got {number}");
        println!("{}", 2 * number);
    }
}"#;

fn start(desk: &Desk, line: &str) -> Child {
    let mut command = desk.command(line);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn piping(desk: &Desk, line: &str, input: &str) -> Outcome {
    let mut ojkit = start(desk, line);
    ojkit.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    Outcome::of_output(ojkit.wait_with_output().unwrap())
}

fn last_line(outcome: &Outcome) -> &str {
    outcome.stderr.lines().last().unwrap()
}

#[test]
fn each_kind_of_input_gives_both_streams_and_one_more_line() {
    let desk = Desk::with_case();
    desk.write("a.rs", LOGS_AND_DOUBLES).write("saved.txt", "\u{feff}21\r\n");
    for outcome in [
        piping(&desk, "run a.rs", "21\n"),
        piping(&desk, "run a.rs --input -", "21\n"),
        desk.ojkit("run a.rs --input saved.txt"),
        desk.ojkit("run a.rs --case 1"),
    ] {
        assert_eq!(outcome.exits(0).stdout, "42\n");
        assert!(outcome.stderr.starts_with("got 21\nfinished · "), "{outcome:?}");
        assert_eq!(outcome.stderr.lines().count(), 2);
    }
    desk.assert_nothing_left();
}

#[test]
fn a_slow_pipe_is_answered_line_by_line_and_is_not_idleness() {
    let desk = Desk::new();
    let mut ojkit = start(desk.write("a.rs", LOGS_AND_DOUBLES), "run a.rs -t 0.2");
    let mut stdin = ojkit.stdin.take().unwrap();
    let mut answers = BufReader::new(ojkit.stdout.take().unwrap()).lines();
    writeln!(stdin, "1").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), "2");
    // A judged run would be stopped as idle after 1.4 s.
    std::thread::sleep(Duration::from_secs(3));
    writeln!(stdin, "2").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), "4");
    drop(stdin);
    assert_eq!(ojkit.wait().unwrap().code(), Some(0));
}

#[test]
fn a_program_that_reads_nothing_does_not_wait_for_an_open_pipe() {
    let desk = Desk::new();
    let mut ojkit = start(desk.write("a.rs", r#"fn main() { print!("\x1b[2J\r") }"#), "run a.rs");
    let _open = ojkit.stdin.take();
    assert_eq!(ojkit.wait_with_output().unwrap().stdout, b"\x1b[2J\r");
}

#[test]
fn node_loses_nothing_when_it_exits_at_once() {
    needs!("node");
    let desk = Desk::new();
    desk.write(
        "a.js",
        "const s = 'x'.repeat(5e6); console.log(s); console.error(s); process.exit(0);",
    );
    let outcome = desk.ojkit("run a.js");
    assert_eq!(outcome.stdout.len(), 5_000_001);
    assert_eq!(outcome.stderr.find('\n'), Some(5_000_000));
}

#[test]
fn a_failure_is_the_last_line_and_exit_code_one() {
    needs!("python3", "gcc");
    let desk = Desk::new();
    desk.write("a.py", "print('before')\nprint([][0])\n");
    let crash = desk.ojkit("run a.py");
    crash.exits(1).says("before").warns("Traceback");
    assert!(last_line(&crash).starts_with("RE: IndexError"), "{crash:?}");
    assert!(last_line(&crash).contains("a.py:2"), "{crash:?}");

    let refused = desk.fixture("broken/does_not_compile.c", "b.c").ojkit("run b.c");
    assert!(last_line(refused.exits(1).warns("b.c:")).starts_with("CE"));

    desk.write(
        "c.py",
        "import sys\nfor _ in range(300):\n    print('x' * 9999, file=sys.stderr)\n",
    );
    assert!(last_line(&desk.ojkit("run c.py --output-limit 1")).starts_with("OLE"));
}

#[test]
fn the_limits_are_those_of_the_problem_beside_it() {
    needs!("gcc");
    let desk = Desk::new();
    desk.write("p/problem.toml", "time_limit = 0.25\n").fixture("broken/spins.c", "p/a.c");
    desk.ojkit("run p/a.c").exits(1).warns("TLE: used more than 0.25 s");
}

#[cfg(target_os = "linux")]
#[test]
fn a_debug_build_names_the_line() {
    needs!("g++");
    let desk = Desk::new();
    desk.write("a.cpp", "int a[3];\nint main(int count, char**) {\n  return a[count + 4];\n}\n");
    assert!(last_line(desk.ojkit("run a.cpp --debug").exits(1)).contains("a.cpp:3"));
}

#[test]
fn a_reader_that_leaves_ends_the_run() {
    let desk = Desk::new();
    desk.write("a.rs", r#"fn main() { for n in 0..3_000_000 { println!("{n}") } }"#);
    let mut ojkit = start(&desk, "run a.rs -t 30");
    ojkit.stdout.take().unwrap().read_exact(&mut [0; 2]).unwrap();
    assert_eq!(ojkit.wait().unwrap().code(), Some(141));
    desk.assert_nothing_left();
}

#[test]
fn a_save_of_the_source_or_the_input_runs_it_again() {
    let desk = Desk::new();
    desk.write("a.rs", LOGS_AND_DOUBLES).write("in.txt", "21\n");
    let ojkit = Running::start(&desk, "run a.rs --input in.txt --watch");
    ojkit.wait_for("42\n");
    desk.write("in.txt", "100\n");
    ojkit.wait_for("200\n");
    desk.write("a.rs", LOGS_AND_DOUBLES.replace("2 *", "30 *"));
    ojkit.wait_for("3000\n");
}

#[test]
fn named_files_get_the_input_and_their_answer_follows_what_was_printed() {
    let desk = Desk::new();
    let source = r#"fn main() {
        let input = std::fs::read_to_string("a.in").unwrap();
        println!("working");
        std::fs::write("a.out", input.repeat(2)).unwrap();
    }"#;
    desk.write("a.rs", source);
    assert_eq!(
        piping(&desk, "run a.rs --files a.in,a.out", "7\n").exits(0).stdout,
        "working\n7\n7\n"
    );
    assert!(!desk.path("a.out").exists());
    piping(&desk, "run a.rs --files a.in,b.out", "7\n").exits(1).warns("read from b.out");
    desk.ojkit("run a.rs").exits(1).warns("--files a.in");
}

#[test]
fn mistakes_in_the_command_are_refused() {
    let desk = Desk::with_case();
    desk.write("a.rs", LOGS_AND_DOUBLES);
    desk.ojkit("run b.rs").refuses("b.rs");
    desk.ojkit("run cases").refuses("is a folder");
    desk.ojkit("run a.rs --input none.txt").refuses("none.txt");
    desk.ojkit("run a.rs --case 7").refuses("no such case");
    desk.json("run a.rs").refuses("--format");
}

#[test]
fn verbose_shows_the_streams_of_passing_cases() {
    let desk = Desk::with_case();
    desk.write("a.rs", LOGS_AND_DOUBLES);
    desk.ojkit("test a.rs").exits(0).never_says("got 21");
    let streams = "AC 1 · a.rs\n  input\n    21\n  output\n    42\n  stderr\n    got 21\n";
    desk.ojkit("test a.rs -v").exits(0).says(streams);
    assert_eq!(desk.json("test a.rs -v").cases("stderr"), ["got 21"]);
}

#[test]
fn only_a_test_without_no_history_is_recorded() {
    let desk = Desk::new();
    desk.write("9663.rs", "fn main() {}");
    desk.ojkit("run 9663.rs --case sample").exits(0);
    desk.ojkit("test 9663.rs --no-history").exits(1);
    let watching = Running::start(&desk, "test 9663.rs --no-history --watch --format json");
    watching.wait_for("results");
    desk.write("9663.rs", "fn main() { panic!() }");
    watching.wait_for("\"RE\"");
    drop(watching);
    assert!(!desk.history().exists());
    desk.ojkit("test 9663.rs -v").exits(1);
    assert!(desk.history().exists());
}
