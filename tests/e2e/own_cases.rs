//! Cases beside a solution to a known problem, and paths that only seem to name one.

use crate::support::{Desk, Outcome};

/// Counts queens rightly, except for N = 7.
const WRONG_ON_SEVEN: &str = "print([1, 0, 0, 2, 10, 4, 41, 92][int(input()) - 1])";
const ADDS: &str = "print(sum(map(int, input().split())))";

fn notes(outcome: &Outcome) -> String {
    outcome.result()["notes"].to_string()
}

#[test]
fn a_valid_case_is_judged_with_its_own_answer_or_the_references() {
    needs!("python3");
    let desk = Desk::new();
    desk.write("9663.py", WRONG_ON_SEVEN).write("q.py", WRONG_ON_SEVEN);
    desk.case("six", "6\r\n", " 4").write("tests/seven.in", "7");
    for line in ["test 9663.py", "test q.py -p 9663"] {
        let outcome = desk.json(&format!("{line} --case mine"));
        assert_eq!(outcome.is("WA").cases("name"), ["mine/six", "mine/tests/seven"]);
        assert_eq!(outcome.cases("verdict"), ["AC", "WA"]);
        outcome.says("expected 40, found 41");
    }
}

#[test]
fn a_case_that_is_left_out_is_named_with_the_reason() {
    needs!("python3");
    let desk = Desk::new();
    desk.write("9663.py", WRONG_ON_SEVEN)
        .case("1", "5", "11")
        .case("2", "99", "0")
        .write("3.out", "");
    let said = notes(desk.json("test 9663.py --case sample/1").is("AC"));
    for part in
        ["1.out disagrees with the reference", "2.in is not a valid input", "3.out has no input"]
    {
        assert!(said.contains(part), "{said}");
    }
    desk.write("1.ans", "");
    assert!(notes(desk.json("test 9663.py --case sample/1").is("AC")).contains("two candidates"));
}

#[test]
fn any_answer_that_the_checker_accepts_agrees() {
    needs!("python3");
    let desk = Desk::new();
    let boards = ["0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n", "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n"];
    desk.write("nqueens-one.py", format!("print({:?})", boards[0]));
    desk.case("1", "4", boards[0]).case("2", "4", boards[1]).case("3", "4", "-1");
    let outcome = desk.json("test nqueens-one.py --case mine");
    assert_eq!(outcome.is("AC").cases("name"), ["mine/1", "mine/2"]);
}

#[test]
fn weak_evidence_yields_to_cases_that_are_not_valid_for_the_problem() {
    needs!("python3");
    let desk = Desk::new();
    for (folder, file) in [("contest/1987/a", "a.py"), ("round", "1759A.py")] {
        desk.write(&format!("{folder}/{file}"), ADDS).case(&format!("{folder}/1"), "5 6", "11");
        for path in [format!("{folder}/{file}"), folder.to_owned()] {
            assert!(desk.json(&format!("test {path}")).is("AC").result()["problem"].is_null());
        }
    }
    for file in ["9663.py", "Boj9663.py", "9663번.py"] {
        desk.write(&format!("sure/{file}"), WRONG_ON_SEVEN).case("sure/1", "5 6", "11");
        let outcome = desk.json(&format!("test sure/{file} --case sample/1"));
        assert_eq!(outcome.is("AC").result()["problem"], "nqueens-count");
    }
    desk.write("9663/Main.py", WRONG_ON_SEVEN).case("9663/1", "5", "10");
    assert_eq!(
        desk.json("test 9663/Main.py --case mine").is("AC").result()["problem"],
        "nqueens-count"
    );
}

#[test]
fn a_persons_folder_names_no_problem() {
    let desk = Desk::new();
    for path in ["subs/lee1182/A.py", "Student9663/src/Main.java", "철수1987/a.cpp"] {
        desk.write(path, "").ojkit(&format!("test {path}")).refuses("names no known problem");
    }
    desk.write("prob9663/a.rs", "");
    assert_eq!(desk.json("test prob9663/a.rs").result()["problem"], "nqueens-count");
}

#[test]
fn names_match_however_korean_is_composed_and_in_any_letter_case() {
    let desk = Desk::new();
    let decomposed = "\u{110b}\u{1168}\u{110c}\u{1166}";
    desk.write(&format!("cases/{decomposed}1.in"), "1").write("cases/예제1.out", "2");
    desk.write("cases/Test1.in", "2").write("cases/test1.out", "4");
    let outcome = desk.judge("right/double.rs", "");
    assert_eq!(outcome.cases("name"), ["예제1", "Test1"]);
    assert_eq!(outcome.cases("verdict"), ["AC"; 2]);
    for name in ["예제1", &format!("{decomposed}1"), "TEST1"] {
        assert_eq!(
            desk.judge("right/double.rs", &format!("--case {name}")).is("AC").cases("name").len(),
            1
        );
    }
}
