//! Results as they happen: the event stream, and a first failure in the terminal.

use crate::support::{Desk, Running};
use serde_json::{Value, json};

/// Wrong on every input, and on 0 it sleeps for a minute first.
const SLEEPS_ON_ZERO: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    if input.trim() == "0" { std::thread::sleep(std::time::Duration::from_secs(60)) }
    eprintln!("thinking");
    println!("7");
}"#;

#[test]
fn each_solution_has_a_start_its_cases_in_order_and_a_result() {
    let desk = Desk::with_case();
    desk.case("cases/2", "1\n", "3\n").case("cases/3", "2\n", "4\n");
    desk.fixture("right/double.rs", "a.rs").write("b.rs", "fn");
    let outcome = desk.ojkit("test a.rs b.rs -d cases -j 2 --format events");
    let events: Vec<Value> =
        outcome.exits(1).stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let brief = |event: &Value| json!([event["event"], event["solution"], event["verdict"]]);
    assert_eq!(
        events.iter().map(brief).collect::<Value>(),
        json!([
            ["start", "a.rs", null],
            ["case", "a.rs", "AC"],
            ["case", "a.rs", "WA"],
            ["case", "a.rs", "AC"],
            ["result", "a.rs", "WA"],
            ["start", "b.rs", null],
            ["result", "b.rs", "CE"]
        ])
    );
    assert_eq!((&events[0]["schema"], &events[0]["case_count"]), (&json!(1), &json!(3)));
    desk.ojkit("list --format events").refuses("is for `test` and `verify`");
}

#[test]
fn a_failing_case_carries_its_streams_cut_at_a_stated_size() {
    let desk = Desk::new();
    desk.write("a.rs", SLEEPS_ON_ZERO)
        .case("cases/1", &"1 ".repeat(2000), "\n7\n")
        .case("cases/2", "1", "7");
    let result = desk.json("test a.rs -d cases").is("PE").result();
    let failed = &result["cases"][0];
    assert_eq!(failed["input"], "1 ".repeat(1024));
    assert_eq!(failed["truncated"], json!(["input"]));
    assert_eq!(
        [&failed["expected"], &failed["output"], &failed["stderr"]],
        ["\n7\n", "7\n", "thinking"]
    );
    assert!(failed["hint"].as_str().unwrap().contains("line breaks"));
    assert_eq!(result["cases"][1].get("input"), None);
}

#[test]
fn a_first_failure_is_shown_while_later_cases_still_run() {
    let desk = Desk::with_case();
    desk.write("a.rs", SLEEPS_ON_ZERO).case("cases/2", "0\n", "7\n");
    let shown =
        Running::start(&desk, "test a.rs -d cases -t 100").wait_for("Going on with the other");
    assert!(shown.contains("expected 42, found 7") && !shown.contains("passed"), "{shown}");
    let streamed =
        Running::start(&desk, "test a.rs -d cases -t 100 --format events").wait_for("\"WA\"");
    assert!(!streamed.contains("\"result\""), "{streamed}");
}
