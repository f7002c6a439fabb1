//! Judging on every save.

use crate::support::{Desk, Running, column, eventually};
use serde_json::Value;

/// The result that a watch printed for round number `round`, counted from 1.
fn result(ojkit: &Running, round: usize) -> Value {
    eventually("the next report", || ojkit.wait_for("").matches('\n').count() >= round);
    let report: Value =
        serde_json::from_str(ojkit.wait_for("").lines().nth(round - 1).unwrap()).unwrap();
    report["results"][0].clone()
}

#[test]
fn each_save_is_judged_with_the_last_failing_case_first() {
    let desk = Desk::new();
    desk.case("cases/1", "1", "2")
        .case("cases/2", "21", "42")
        .write("a.rs", "fn main() { println!(\"2\") }");
    let ojkit = Running::start(&desk, "test a.rs -d cases --watch --format json");
    assert_eq!(column(&result(&ojkit, 1)["cases"], "verdict"), ["AC", "WA"]);

    desk.write("a.rs", "fn main() { println!(\"41\") }");
    assert_eq!(column(&result(&ojkit, 2)["cases"], "name"), ["2"]);

    std::fs::rename(
        desk.fixture("right/double.rs", ".a.rs.swp").path(".a.rs.swp"),
        desk.path("a.rs"),
    )
    .unwrap();
    let fixed = result(&ojkit, 3);
    assert_eq!(
        (&fixed["verdict"], column(&fixed["cases"], "name")),
        (&"AC".into(), vec!["2".into(), "1".into()])
    );

    desk.write("cases/1.out", "33");
    assert_eq!(result(&ojkit, 4)["verdict"], "WA");
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_cancels_the_run_that_it_makes_out_of_date() {
    needs!("gcc");
    let desk = Desk::with_case();
    let ojkit = Running::start(
        desk.fixture("broken/sleeps.c", "a.c"),
        "test a.c -d cases -t 60 --watch --format json",
    );
    eventually("the solution runs", || desk.processes().contains(&"main".into()));
    desk.fixture("right/double.c", "a.c");
    assert_eq!(result(&ojkit, 1)["verdict"], "AC");
}
