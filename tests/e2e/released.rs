//! Files from version 0.1.0 must always open, and mean what they meant. Never record them again.

use crate::support::{Desk, Outcome, column, files_below, in_checkout};
use serde_json::{Value, json};
use std::fs;

const RELEASED: &str = "tests/fixtures/released";

/// With the contents of one of the released folders.
fn desk_with(folder: &str) -> Desk {
    let desk = Desk::new();
    for (name, text) in files_below(&in_checkout(RELEASED).join(folder)) {
        desk.write(&name, text);
    }
    desk
}

fn limits(outcome: &Outcome) -> Value {
    let result = outcome.result();
    json!([result["time_limit_ms"], result["memory_limit_kb"].as_u64().unwrap() / 1024])
}

#[test]
fn every_line_of_the_history_is_read_and_kept() {
    let desk = Desk::new();
    let history = "../home/history.jsonl";
    let released = desk.fixture("released/history.jsonl", history).read(history);
    let practised = || {
        let outcome = desk.json("list");
        assert_eq!(outcome.exits(0).stderr, "", "a line is taken for damaged");
        let problems = outcome.report()["problems"].take();
        let rows = column(&problems, "slug").into_iter().zip(column(&problems, "status"));
        let practised = rows.filter(|(_, status)| status != "new");
        Value::from_iter(
            practised.map(|(slug, status)| (slug.as_str().unwrap().to_owned(), status)),
        )
    };
    let mut statuses = json!({"hanoi": "solved", "permutations": "tried", "nqueens-one": "tried"});
    assert_eq!(practised(), statuses);

    desk.write("nrooks-one.rs", "fn main() {}").json("test nrooks-one.rs").is("WA");
    statuses["nrooks-one"] = "tried".into();
    assert_eq!(practised(), statuses);
    assert!(desk.read(history).starts_with(&released));
}

#[test]
fn the_baselines_verdicts_and_times_are_compared() {
    let desk = desk_with("received");
    desk.fixture("released/baseline.json", "baseline.json");
    // The baseline has a quick twice.rs and a wrong constant.rs.
    let detour = "for step in 0..200_000_000 { std::hint::black_box(step); }";
    let right = desk.fixture("right/double.rs", "constant.rs").read("constant.rs");
    desk.write("twice.rs", right.replacen('{', &format!("{{ {detour}"), 1));
    let outcome =
        desk.json("bench twice.rs constant.rs -p 900002-두-배 --runs 1 --baseline baseline.json");
    let changes = outcome.exits(1).report()["changes"].take();
    assert_eq!(column(&changes, "regression"), [true; 3], "{changes}");
    for saved in ["0.7 ms", "sample/1", "sample/2", "WA"] {
        assert!(changes.to_string().contains(saved), "no {saved} in {changes}");
    }
}

#[test]
fn every_key_of_the_config_takes_effect() {
    let desk = Desk::new();
    desk.fixture("released/config.toml", "../home/config.toml");
    let tells_its_settings = r#"fn main() {
        let variable = |name| std::env::var(name).unwrap_or("unset".into());
        let argument = std::env::args().nth(1).unwrap();
        println!("{argument} {} {} {}", variable("FOR_ALL"), variable("FOR_ONE"), cfg!(own_command));
    }"#;
    desk.write("a.base", tells_its_settings).write("a.derived", tells_its_settings);

    desk.case("cases/1", "", "plain everywhere unset false");
    assert_eq!(limits(desk.json("test a.base -d cases").is("AC")), json!([5000, 512]));
    let system = std::env::consts::OS;
    desk.case("cases/1", "", &format!("{system} everywhere {system} true"));
    desk.ojkit("test a.derived -d cases").exits(0).says("Derived · 5 s, 512 MB");
    desk.ojkit("cache").exits(0).says("2048 MB");
}

#[test]
fn received_problems_keep_their_samples_and_limits() {
    let desk = desk_with("received");
    let judge = |folder: &str| {
        let solution = format!("{folder}/a.rs");
        desk.fixture("right/double.rs", &solution).json(&format!("test {solution}"))
    };
    let with_bonus = judge("900002-두-배");
    assert_eq!(with_bonus.is("AC").cases("name"), ["sample/1", "sample/2"]);
    assert_eq!(limits(&with_bonus), json!([1500, 80]));
    assert_eq!(limits(judge("B-Twice").is("AC")), json!([2500, 32]));
    judge("C-Guess").refuses("--interactor");
}

#[test]
fn the_kit_opens_with_its_stored_cases() {
    let desk = desk_with("kit");
    let outcome = desk.json("verify 900001 listed generated --all");
    assert_eq!(outcome.exits(0).results("verdict"), ["AC"; 3]);
    let counts: Vec<_> =
        outcome.results("cases").iter().map(|cases| column(cases, "name").len()).collect();
    assert_eq!(counts, [13, 6, 2]);
    assert_eq!(limits(&outcome), json!([3000, 128]));
}

#[test]
fn the_recipes_draw_the_same_cases() {
    let desk = desk_with("kit");
    let released = files_below(&desk.path("cases"));
    fs::remove_dir_all(desk.path("cases")).unwrap();
    fs::create_dir(desk.path("cases")).unwrap();
    desk.ojkit("generate drawn listed generated").exits(0);
    assert_eq!(files_below(&desk.path("cases")), released);
}
