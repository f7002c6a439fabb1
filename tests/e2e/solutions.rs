//! `show --solution`.

use crate::support::{Desk, in_checkout};
use serde_json::json;
use std::fs;

#[test]
fn a_wrong_solution_is_printed_exactly_and_called_wrong_on_stderr() {
    let outcome = Desk::new().ojkit("show nqueens-one --solution aliased-board --lang js");
    outcome.exits(0).warns("aliased-board.js is wrong on purpose: it gets WA");
    let path = in_checkout("problems/nqueens-one/solutions/aliased-board.js");
    assert_eq!(outcome.stdout, fs::read_to_string(path).unwrap());
}

#[test]
fn the_name_and_the_language_choose_the_solution() {
    let desk = Desk::new();
    for (arguments, chosen) in [
        ("9663 --solution", "bitmask.rs"),
        ("9663 --solution promising", "promising.rs"),
        ("9663 --solution promising.java", "promising.java"),
        ("9663 --solution --lang c++", "promising.cpp"),
        ("nqueens-first --solution promising --lang pypy", "promising.py"),
        ("nqueens-one --solution --lang node", "early-return.js"),
    ] {
        let report = desk.json(&format!("show {arguments}")).exits(0).report();
        assert_eq!(report["solution"], chosen, "{arguments}");
        assert_eq!(report["wrong_on_purpose"], false, "{arguments}");
    }
}

#[test]
fn json_holds_the_source_and_its_verdicts() {
    let report = Desk::new().json("show nqueens-one --solution no-early-return.js").report();
    assert_eq!(report["language"], "node");
    assert_eq!(report["verdicts"], json!(["TLE"]));
    assert_eq!(report["wrong_on_purpose"], true);
    assert!(report["source"].as_str().unwrap().contains("function toggle("));
}

#[test]
fn a_solution_that_may_be_too_slow_is_not_called_right() {
    Desk::new().ojkit("show 9663 --solution --lang python").exits(0).warns("may get TLE");
}

#[test]
fn asking_for_a_missing_solution_lists_those_there_are() {
    let desk = Desk::new();
    desk.ojkit("show 9663 --solution fast").refuses("no solution named fast").warns("flags.rs");
    desk.ojkit("show 9663 --solution --lang go")
        .refuses("no right solution in Go")
        .warns("promising.py");
    desk.ojkit("show 9663 --solution flags --lang java --locale ko")
        .refuses("Java 코드 중 이름이 flags인 풀이가 없습니다");
    desk.ojkit("show 9663 --lang cpp").refuses("--solution");
    desk.write("p/problem.toml", "version = 1\n");
    desk.ojkit("show ./p --solution").refuses("comes with no solution");
}
