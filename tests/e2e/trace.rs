//! `ojkit trace`: its totals, its likeness to the real programs, and its page.

use crate::support::{Desk, Outcome, in_checkout};
use serde_json::json;
use std::{fs::File, process::Command};

#[test]
fn totals_are_the_known_ones() {
    let desk = Desk::new();
    for (n, variant, totals) in [
        (4, "first", [26, 8, 1]),
        (8, "first", [876, 113, 1]),
        (8, "early-return", [876, 113, 1]),
        (4, "count", [60, 16, 2]),
        (8, "count", [15720, 2056, 92]),
        (8, "no-early-return", [15720, 2056, 92]),
        (4, "undo-on-conflict-only", [12, 2, 0]),
    ] {
        let report = desk.json(&format!("trace {n} --variant {variant}")).exits(0).report();
        let found = ["schema", "n", "variant"].map(|field| &report[field]);
        assert_eq!(json!(found), json!([1, n, variant]));
        let found = ["tried", "promising", "solutions"].map(|field| &report[field]);
        assert_eq!(json!(found), json!(totals), "{variant} at N={n}");
    }
}

#[test]
fn each_answer_is_what_the_real_program_prints() {
    needs!("rustc");
    let desk = Desk::new();
    for (variant, problem, file) in [
        ("first", "first", "promising"),
        ("count", "count", "promising"),
        ("early-return", "one", "early-return"),
        ("undo-on-conflict-only", "one", "undo-on-conflict-only"),
        ("aliased-board", "one", "aliased-board"),
        ("no-early-return", "one", "no-early-return"),
    ] {
        let source = in_checkout(&format!("problems/nqueens-{problem}/solutions/{file}.rs"));
        let program = desk.path(&format!("{variant}{}", std::env::consts::EXE_SUFFIX));
        Outcome::of(
            Command::new("rustc").arg("--edition=2021").arg(source).arg("-o").arg(&program),
        )
        .exits(0);
        for n in 1..=8 {
            let input = File::open(desk.write("n", format!("{n}\n")).path("n")).unwrap();
            let printed = Outcome::of(Command::new(&program).stdin(input)).stdout;
            let report = desk.json(&format!("trace {n} --variant {variant}")).report();
            let answer = report["answer"].as_str().unwrap();
            assert_eq!(format!("{answer}\n"), printed, "{variant} at N={n}");
        }
    }
}

#[test]
fn a_small_tree_shows_every_placement_and_undo() {
    let outcome = Desk::new().ojkit("trace 4");
    outcome
        .says("│ ✗ (2,1) pruned by (1,1), same column; undo\n")
        .says("│ ✗ (2,2) pruned by (1,1), same diagonal; undo\n")
        .says("│ └ undo (2,3)\n")
        .says("(4,3) promising: solution 1")
        .says("4^4  256")
        .says("(1,2)(2,4)(3,1)(4,3)")
        .never_says("folded");
    assert_eq!(outcome.stdout.matches("pruned by").count(), 26 - 8);
}

#[test]
fn a_big_tree_is_folded_with_exact_totals() {
    let outcome = Desk::new().ojkit("trace 12 --variant count");
    outcome.exits(0).says("folded").says("10,103,868").says("8,916,100,448,256").says("\n14200\n");
    assert!(outcome.stdout.lines().count() < 120, "{}", outcome.stdout);
    let first_row =
        outcome.stdout.lines().filter(|line| line.starts_with("▸ (") || line.starts_with("✓ ("));
    let tried = |line: &str| line.split(' ').nth(2).unwrap().replace(',', "").parse::<u64>();
    assert_eq!(first_row.map(tried).sum::<Result<u64, _>>(), Ok(10_103_868));
}

#[test]
fn each_bug_is_explained_in_both_languages() {
    let desk = Desk::new();
    for (variant, en, ko) in [
        (
            "undo-on-conflict-only",
            "by the stale queen (2,3), same row",
            "치우지 않은 (2,3)의 퀸과 같은 행",
        ),
        ("no-early-return", "The 34 after it were needless", "34번은 불필요"),
        ("aliased-board", "an empty board is printed", "빈 보드가 출력"),
    ] {
        desk.ojkit(&format!("trace 4 --variant {variant}")).exits(0).says(en);
        desk.ojkit(&format!("trace 4 --variant {variant} --locale ko")).says(ko);
    }
}

#[test]
fn bad_input_is_refused_before_anything_is_written() {
    let desk = Desk::new();
    for n in ["0", "13", "-1", "999", "four"] {
        desk.ojkit(&format!("trace {n}")).refuses("from 1 to 12");
    }
    assert!(desk.ojkit("trace gone.py").exits(2).stderr.starts_with("error: cannot open gone.py"));
    let unknown = desk.write("a.py", "").ojkit("trace a.py -p nothing");
    assert!(unknown.exits(2).stderr.starts_with("error: unknown problem"), "{unknown:?}");
    desk.ojkit("trace 4 --variant last").refuses("undo-on-conflict-only");
    desk.ojkit("trace 9 --html page.html").refuses("from 1 to 8");
    assert!(!desk.path("page.html").exists());
    desk.ojkit("trace 4 --html missing/page.html").refuses("cannot write missing/page.html");
}

#[test]
fn only_an_earlier_page_is_replaced() {
    let desk = Desk::new();
    desk.write("notes/mine.html", "<html>mine</html>");
    desk.ojkit("trace 4 --html notes/mine.html").refuses("notes/mine.html exists");
    assert_eq!(desk.read("notes/mine.html"), "<html>mine</html>");
    desk.ojkit("trace 4 --html notes").exits(2);

    desk.ojkit("trace 6 --html page.html").exits(0).says("Wrote page.html");
    desk.ojkit("trace 4 --html page.html").exits(0);
    let page = desk.read("page.html");
    assert!(page.contains(r#""n":4"#) && !page.contains(r#""n":6"#));
    assert!(!page.contains("://") && !page.contains("src="), "the page loads something");
}
