//! Inputs drawn from a collected problem's validator. The problem asks for the sum of up to 100,000 numbers.

use crate::support::Desk;
use std::collections::HashSet;

const RIGHT: &str = "input()\nprint(sum(map(int, input().split())))\n";
const PROBLEM: &str = "clone/testcase/boj/1234";

fn collection(references: &[&str]) -> Desk {
    let desk = Desk::new();
    desk.fixture("drawn/testlib.hpp", "clone/third_party/testlib/testlib.h");
    desk.fixture("broken/validator.cpp", &format!("{PROBLEM}/validator.cpp"));
    desk.case(&format!("{PROBLEM}/sample_1"), "2\n1 2\n", "3\n");
    for (number, reference) in references.iter().enumerate() {
        desk.write(&format!("{PROBLEM}/correct_{number}.py"), reference);
    }
    desk.configure(&format!("version = 1\nkits = [{:?}]", desk.path("clone")));
    desk
}

#[test]
fn small_and_full_size_inputs_fail_what_the_sample_passes() {
    needs!("python3", "g++");
    let desk = collection(&[RIGHT]);
    let right = desk.write("1234.py", RIGHT).json("test 1234.py");
    assert_eq!(right.is("AC").result()["speed_tested"], true);
    assert!(right.result()["judge_time"]["high_ms"].is_u64());
    desk.ojkit("test 1234.py").says("of full size").never_says("not tested");

    desk.write(
        "1234.py",
        RIGHT.replace("map(int, input().split())", "set(map(int, input().split()))"),
    );
    desk.json("test 1234.py").is("WA");
    let found = desk.json("stress 1234.py --seed 1").exits(1).report();
    assert!(found["counterexample"]["input"].as_str().unwrap().starts_with("2\n"), "{found}");

    desk.write("1234.py", RIGHT.replace(")))\n", ")) % 2**32)\n")).json("test 1234.py").is("WA");
    let largest = desk.ojkit("generate 1234 --largest");
    assert!(largest.exits(0).stdout.starts_with("100000\n"));
}

#[test]
fn an_answer_on_which_the_references_disagree_fails_no_one() {
    needs!("python3", "g++");
    let desk = collection(&[&RIGHT.replace(")))\n", ")) % 2**32)\n"), RIGHT]);
    desk.write("1234.py", RIGHT).json("test 1234.py").is("AC");
}

#[test]
fn a_huge_input_is_followed_by_shorter_extremes_or_shortened_for_the_reference() {
    needs!("python3", "g++");
    for (reference, first) in [
        ("print(3)\n", "drawn/full-size/random"),
        ("assert int(input()) < 4_000_000\nprint(3)\n", "/random"),
    ] {
        let (desk, path) = (collection(&[reference]), format!("{PROBLEM}/validator.cpp"));
        desk.write(&path, desk.read(&path).replacen("100000,", "4000000,", 1));
        let judged = desk.write("1234.py", "print(3)\n").ojkit("test 1234.py");
        judged.exits(0).says(first).says("drawn/large/shorter-sorted");
    }
}

/// The lines of the first full-size input of a validator whose `main` does `reads`.
fn largest_input(reads: &str, sample: &str) -> Vec<String> {
    let desk = collection(&["print(3)\n"]);
    let validator = format!(
        "#include \"testlib.h\"\n#include <set>\nint main(int argc, char** argv) {{\n\
         registerValidation(argc, argv);\n{reads}\ninf.readEof();\n}}\n"
    );
    desk.write(&format!("{PROBLEM}/validator.cpp"), validator);
    desk.case(&format!("{PROBLEM}/sample_1"), sample, "3\n");
    desk.ojkit("generate 1234 --largest").exits(0).stdout.lines().map(String::from).collect()
}

#[test]
fn the_values_of_a_first_list_are_not_taken_for_the_length_of_a_second() {
    needs!("python3", "g++");
    let list = "{ int n = inf.readInt(1, 1000, \"n\"); inf.readEoln();
        for (int i = 0; i < n; i++) { inf.readInt(-1000000, 1000000, \"a\"); inf.readEoln(); } }\n";
    let lines = largest_input(&list.repeat(2), "1\n2\n1\n3\n");
    assert_eq!([&lines[0], &lines[1001]], ["1000"; 2]);
    assert!(HashSet::<_>::from_iter(&lines[1..=1000]).len() > 900);
}

#[test]
fn a_list_that_must_be_sorted_still_has_many_values() {
    needs!("python3", "g++");
    let reads = r#"int n = inf.readInt(1, 1000, "n"), last = 0; inf.readEoln();
        for (int i = 0; i < n; i++) {
            int value = inf.readInt(0, 1000000, "a"); inf.readEoln();
            ensure(value >= last); last = value;
        }"#;
    let lines = largest_input(reads, "2\n1\n1\n");
    assert!(HashSet::<_>::from_iter(&lines).len() > 900);
}

#[test]
fn names_are_drawn_in_the_samples_form_and_queries_name_them() {
    needs!("python3", "g++");
    let reads = r#"std::set<std::string> names;
        int n = inf.readInt(1, 500, "n"); inf.readEoln();
        for (int i = 0; i < n; i++) {
            std::string name = inf.readToken("[A-Za-z]{2,20}", "name"); inf.readEoln();
            ensure(name[0] <= 'Z' && names.insert(name).second);
            for (char letter : name.substr(1)) ensure(letter >= 'a');
        }
        int m = inf.readInt(1, 500, "m"); inf.readEoln();
        for (int i = 0; i < m; i++) {
            ensure(names.count(inf.readToken("[A-Za-z]{2,20}", "query"))); inf.readEoln();
        }"#;
    let lines = largest_input(reads, "2\nWalnut\nChestnut\n1\nWalnut\n");
    assert_eq!([&lines[0], &lines[501]], ["500"; 2]);
}

#[test]
fn a_pass_that_needs_extra_time_on_a_very_short_limit_gets_a_warning() {
    needs!("python3", "g++");
    let slow = format!("import time\n{RIGHT}while time.process_time() < 0.3: pass\n");
    for (limit, is_warned) in [(100, true), (5000, false)] {
        let desk = collection(&[RIGHT]);
        desk.write(&format!("{PROBLEM}/metadata.yaml"), format!("timeLimitMs: {limit}\n"));
        let judged = desk.write("1234.py", &slow).ojkit("test 1234.py --case sample");
        assert_eq!(
            judged.exits(0).stdout.contains("추가 시간 없음"),
            is_warned,
            "{}",
            judged.stdout
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn testlib_is_left_to_be_precompiled_for_the_next_problem() {
    needs!("python3", "g++");
    let desk = collection(&[RIGHT]);
    let mut command = desk.write("1234.py", RIGHT).command("test 1234.py --format json");
    crate::support::Outcome::of(command.env_remove("OJKIT_NO_PRECOMPILE")).is("AC");
    // On a busy machine the background process may take minutes, so its end is not waited for.
    let request = std::fs::read_to_string(desk.home().join("cache/background/request.json"));
    let headers = crate::precompiling::made(&desk, "gch");
    assert!(
        request.is_ok_and(|request| request.contains("testlib.h"))
            || headers.iter().any(|header| header.ends_with("testlib.h.gch"))
    );
}
