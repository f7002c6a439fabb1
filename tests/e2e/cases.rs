//! Which cases are found, and in what order they are judged.

use crate::support::Desk;

#[test]
fn cases_are_found_at_any_depth_samples_first_in_natural_order() {
    let desk = Desk::new();
    for name in ["10", "2", "a/b/1", "sample/1"] {
        desk.case(&format!("cases/{name}"), "1\n", "2\n");
    }
    desk.write("cases/3.in", "2\n")
        .write("cases/3.ans", "4\n")
        .write("cases/._2.in", "")
        .write("cases/2.in~", "");
    assert_eq!(
        desk.judge("right/double.rs", "").is("AC").cases("name"),
        ["sample/1", "2", "3", "10", "a/b/1"]
    );
}

#[test]
fn case_selects_by_name_or_folder() {
    let desk = Desk::new();
    desk.case("cases/a/1", "1", "2").case("cases/a/10", "1", "2").case("cases/b/1", "1", "2");
    for (flags, names) in [
        ("--case a/1", &["a/1"][..]),
        ("--case a", &["a/1", "a/10"]),
        ("--case 1", &["a/1", "b/1"]),
        ("--case b/1 --case a/10", &["a/10", "b/1"]),
    ] {
        assert_eq!(desk.judge("right/double.rs", flags).cases("name"), names);
    }
    desk.judge("right/double.rs", "--case c").refuses("--case c: there is no such case");
}

#[test]
fn the_first_failure_in_case_order_decides_for_any_number_of_jobs() {
    let desk = Desk::new();
    desk.case("cases/1", "0", "0")
        .case("cases/2", "300", "wrong")
        .case("cases/3", "panic", "")
        .case("cases/4", "0", "0");
    desk.write(
        "naps.rs",
        r#"fn main() {
            let ms = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
            std::thread::sleep(std::time::Duration::from_millis(ms));
            println!("{ms}");
        }"#,
    );
    for jobs in [1, 4] {
        let judge = |flags| desk.json(&format!("test naps.rs -d cases -j{jobs} {flags}"));
        assert_eq!(judge("").is("WA").cases("verdict"), ["AC", "WA", "RE", "AC"]);
        assert_eq!(judge("--fail-fast").is("WA").cases("verdict"), ["AC", "WA"]);
    }
}

#[test]
fn a_lone_input_is_skipped_and_a_lone_output_is_a_warning() {
    let desk = Desk::with_case();
    desk.write("cases/2.in", "1").write("cases/3.out", "1");
    let outcome = desk.judge("right/double.rs", "");
    assert_eq!(
        outcome.is("AC").warns("3").says("2.in has no expected output").cases("verdict"),
        ["AC", "SKIP"]
    );
}

#[test]
fn skipped_cases_alone_are_no_pass() {
    Desk::new().write("cases/1.in", "1").judge("right/double.rs", "").refuses("nothing was judged");
}

#[test]
fn two_expected_files_for_one_case_are_both_named() {
    Desk::with_case()
        .write("cases/1.ans", "42")
        .judge("right/double.rs", "")
        .refuses("1.ans")
        .warns("1.out");
}

#[test]
fn cases_beside_a_problem_replace_its_own_and_keep_its_limits() {
    let outcome = Desk::with_case().judge("right/double.rs", "-p 9663");
    assert_eq!(outcome.is("AC").cases("name"), ["1"]);
    assert_eq!(outcome.result()["time_limit_ms"], 10_000);
}
