//! Timing solutions. Each test program burns a set amount of CPU time, so a busy machine changes little.

use crate::support::{Desk, column};

/// Echoes N after `milliseconds`, an expression of `n`, of CPU time.
fn burner(milliseconds: &str) -> String {
    format!(
        "#include <math.h>\n#include <stdio.h>\n#include <time.h>
        int main(void) {{
            int n; scanf(\"%d\", &n);
            while (clock() < ({milliseconds}) * CLOCKS_PER_SEC / 1000) {{}}
            printf(\"%d\", n);
        }}"
    )
}

fn desk_with_sizes(sizes: std::ops::RangeInclusive<u32>) -> Desk {
    let desk = Desk::new();
    // Named in reverse, since order must come from size.
    for size in sizes {
        desk.case(&format!("cases/{}", 99 - size), &size.to_string(), &size.to_string());
    }
    desk
}

#[test]
fn solutions_are_ranked_and_a_wrong_one_is_not_timed_further() {
    needs!("gcc");
    let desk = desk_with_sizes(1..=2);
    desk.write("slow.c", burner("100"))
        .write("quick.c", burner("10"))
        .fixture("right/double.c", "wrong.c");
    let outcome = desk.json("bench wrong.c slow.c quick.c -d cases --runs 3");
    assert_eq!(outcome.exits(1).results("solution"), ["quick.c", "slow.c", "wrong.c"]);
    assert_eq!(outcome.results("rank"), [1.into(), 2.into(), serde_json::Value::Null]);
    let cases = outcome.results("cases");
    assert_eq!([column(&cases[1], "runs"), column(&cases[2], "runs")], [vec![3, 3], vec![1]]);
    assert!(cases[1][0]["ratio_to_fastest"].as_f64().unwrap() > 2.0);
}

#[test]
fn a_slow_run_goes_on_past_the_limit_and_larger_cases_are_skipped() {
    needs!("gcc");
    let desk = desk_with_sizes(1..=3);
    desk.write("over.c", burner("n == 1 ? 0 : 700")).write("far.c", burner("n == 1 ? 0 : 40000"));
    let outcome = desk.json("bench over.c far.c -d cases -t 500ms");
    outcome.exits(1).says("times the 0.5 s limit").says("stopped at twice the 0.5 s limit");
    for cases in outcome.results("cases") {
        assert_eq!(column(&cases, "verdict"), ["AC", "TLE"]);
    }
}

#[test]
fn growth_is_estimated_and_plotted_or_called_flat() {
    needs!("gcc");
    let desk = desk_with_sizes(1..=4);
    // N=6 takes 8 s, and N=7 takes 33 s.
    desk.write("a&b.c", burner("2 * pow(4, n)")).write("flat.c", burner("50"));
    let outcome = desk.ojkit("bench a&b.c flat.c -d cases -t 16 --runs 1 --svg plot.svg");
    outcome
        .exits(0)
        .says("exponential")
        .says("estimate: N ≤ 6 fits 16 s")
        .says("too flat")
        .says("█");
    let svg = desk.read("plot.svg");
    let labels: Vec<_> = roxmltree::Document::parse(&svg)
        .unwrap()
        .descendants()
        .filter_map(|node| Some(node.text()?.trim().to_owned()))
        .collect();
    assert!(
        ["a&b.c", "limit 16 s"].iter().all(|label| labels.contains(&label.to_string())),
        "{labels:?}"
    );
}

#[test]
fn a_baseline_passes_the_same_solution_and_flags_a_slower_or_wrong_one() {
    needs!("gcc");
    let desk = desk_with_sizes(1..=1);
    desk.write("a.c", burner("100")).ojkit("bench a.c -d cases --save base.json").exits(0);
    let compare = || desk.ojkit("bench ./a.c -d cases --baseline base.json");
    compare().exits(0).says("nothing is slower");
    desk.write("a.c", burner("200"));
    compare().exits(1).says("× slower on 98");
    desk.fixture("right/double.c", "a.c");
    compare().exits(1).says("changed from AC to WA");
    desk.write("a.c", burner("100")).case("cases/new", "2", "0");
    compare().exits(1).says("changed from AC to WA");
    desk.case("cases/new", "2", "2")
        .write("b.c", burner("1"))
        .ojkit("bench b.c -d cases --baseline base.json")
        .refuses("no solution of the same name");
}

#[test]
fn only_an_earlier_report_is_overwritten() {
    let desk = Desk::with_case();
    desk.fixture("right/double.rs", "a.rs");
    for flag in ["--save", "--svg"] {
        desk.ojkit(&format!("bench a.rs -d cases {flag} cases/1.in"))
            .refuses("choose another name");
        for _ in 0..2 {
            desk.ojkit(&format!("bench a.rs -d cases {flag} report{flag}")).exits(0);
        }
    }
    assert_eq!(desk.read("cases/1.in"), "21\n");
    desk.ojkit("bench a.rs -d cases --baseline cases/1.in").refuses("is not a baseline");
}

#[test]
fn with_only_a_problem_its_variants_are_timed() {
    let outcome = Desk::new().json("bench -p nqueens-count --case sample/1 --runs 1");
    assert_eq!(outcome.exits(0).results("verdict"), ["AC", "AC", "AC", "AC", "AC", "WA", "WA"]);
}

#[test]
fn with_no_toolchain_timing_a_problems_variants_does_not_pass() {
    let desk = Desk::new();
    let outcome = crate::support::Outcome::of(desk.command("bench -p nqueens-one").env("PATH", ""));
    assert_ne!(outcome.warns("needs `rustc`").code, Some(0));
}

#[test]
fn a_sudokus_first_digits_are_not_its_size() {
    let desk = Desk::new();
    let sizes = |problem| {
        let reference = format!("problems/{problem}/solutions");
        let line = format!("bench {reference}/reference.rs -p {problem} --case sample --runs 1");
        desk.copy_from_checkout(&reference).json(&line).exits(0).cases("size")
    };
    assert!(sizes("sudoku-first").iter().all(|size| size.is_null()));
    assert_eq!(sizes("bishops"), [3, 4]);
}
