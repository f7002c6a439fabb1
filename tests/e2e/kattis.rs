//! Kattis problem packages.

use crate::interactive::{SEARCH, interactor};
use crate::support::{Desk, announce_skip, in_checkout};
use std::fs;

const CAT: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

fn package(yaml: &str) -> Desk {
    let desk = Desk::new();
    desk.write("꾸러미 1/problem.yaml", yaml).write("cat.rs", CAT);
    desk
}

fn add(desk: &Desk, files: &[(&str, &str)]) {
    for (name, contents) in files {
        desk.write(&format!("꾸러미 1/{name}"), contents);
    }
}

#[test]
fn the_default_validator_agrees_with_its_published_tests() {
    let data = in_checkout("../shared/data/kattis-default-validator");
    if !data.is_dir() {
        return announce_skip("the default validator's tests from Kattis/problemtools");
    }
    let desk = package("problem_format_version: 2025-09\nlimits:\n  time_limit: 5\n");
    let mut expected = Vec::new();
    for test in
        fs::read_dir(data).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
    {
        let group = format!("secret/{}", test.file_name().unwrap().display());
        let file = |name| fs::read(test.join(name)).unwrap_or_default();
        let flags = String::from_utf8(file("args.txt"))
            .unwrap()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(", ");
        desk.write(&format!("꾸러미 1/data/{group}/1.in"), file("user.out"));
        desk.write(&format!("꾸러미 1/data/{group}/1.ans"), file("judge.ans"));
        desk.write(
            &format!("꾸러미 1/data/{group}/test_group.yaml"),
            format!("output_validator_args: [{flags}]"),
        );
        expected.push((
            format!("{group}/1"),
            if file("expected_exit_code.txt").starts_with(b"42") { "AC" } else { "WA" },
        ));
    }
    let outcome = desk.json("test cat.rs -p '꾸러미 1'");
    let (names, verdicts) = (outcome.cases("name"), outcome.cases("verdict"));
    assert_eq!((names.len(), expected.len()), (24, 24));
    for (name, verdict) in expected {
        assert_eq!(
            verdicts[names.iter().position(|judged| *judged == name).unwrap()],
            verdict,
            "{name}"
        );
    }
}

#[test]
fn a_legacy_package_adds_its_groups_flags_and_says_that_it_has_no_time_limit() {
    let desk =
        package("name: Close\nvalidator_flags: float_tolerance 1e-2\nlimits:\n  memory: 512\n");
    add(
        &desk,
        &[
            ("data/sample/1.in", "YES 1.001"),
            ("data/sample/1.ans", "yes\n1"),
            ("data/sample/1.out", ""),
        ],
    );
    add(
        &desk,
        &[
            ("data/secret/a/1.in", "YES"),
            ("data/secret/a/1.ans", "yes"),
            ("data/invalid_input/1.in", ""),
        ],
    );
    add(&desk, &[("data/secret/testdata.yaml", "output_validator_flags: case_sensitive")]);
    let outcome = desk.json("test cat.rs -p '꾸러미 1'");
    assert_eq!(outcome.warns("states no time limit").cases("verdict"), ["AC", "WA"]);
    assert_eq!(outcome.result()["memory_limit_kb"], 512 * 1024);
    add(&desk, &[(".timelimit", "3.5\n")]);
    assert_eq!(desk.json("test cat.rs -p '꾸러미 1'").result()["time_limit_ms"], 3500);
}

#[test]
fn a_validator_may_have_several_source_files_and_gets_its_flags() {
    needs!("g++");
    let desk = package("validation: custom\nvalidator_flags: 7\n");
    let main = "#include <cstdlib>\n#include \"rule.h\"\nint main(int, char **v) { return fits(atoi(v[4])) ? 42 : 43; }";
    let rule =
        "#include <iostream>\nbool fits(int by) { int n; return std::cin >> n && n % by == 0; }";
    add(
        &desk,
        &[("output_validators/v/validate.cc", main), ("output_validators/v/rule.cpp", rule)],
    );
    add(
        &desk,
        &[
            ("output_validators/v/rule.h", "bool fits(int);"),
            ("data/secret/1.in", "14"),
            ("data/secret/2.in", "15"),
        ],
    );
    add(&desk, &[("data/secret/1.ans", ""), ("data/secret/2.ans", "")]);
    assert_eq!(desk.json("test cat.rs -p '꾸러미 1'").cases("verdict"), ["AC", "WA"]);
}

#[test]
fn interactive_packages_of_both_formats_are_judged() {
    for (yaml, folder) in [
        ("validation: custom interactive", "output_validators/game"),
        ("problem_format_version: 2025-09\ntype: [pass-fail, interactive]", "output_validator"),
    ] {
        let desk = package(yaml);
        add(
            &desk,
            &[(&format!("{folder}/game.rs"), &interactor("42", "43")), ("data/secret/1.in", "37")],
        );
        add(
            &desk,
            &[
                ("submissions/accepted/a.rs", SEARCH),
                ("submissions/wrong_answer/a.rs", "fn main() {}"),
            ],
        );
        assert_eq!(desk.json("verify '꾸러미 1' --all").exits(0).results("verdict"), ["AC", "WA"]);
    }
}

#[test]
fn verify_holds_each_submission_to_its_folder_and_skips_other_languages_visibly() {
    let desk = package("problem_format_version: 2025-09\nlimits: {time_limit: 0.5}");
    add(
        &desk,
        &[
            ("data/secret/1.in", "1"),
            ("data/secret/1.ans", "1"),
            ("submissions/accepted/a.rs", CAT),
        ],
    );
    add(
        &desk,
        &[
            ("submissions/accepted/b.hs", ""),
            ("submissions/run_time_error/a.rs", "fn main() { panic!() }"),
        ],
    );
    let spin = "fn main() { let began = std::time::Instant::now(); while began.elapsed().as_secs() < 50 {} }";
    add(&desk, &[("submissions/time_limit_exceeded/a.rs", spin)]);
    assert_eq!(
        desk.json("verify '꾸러미 1' --all").exits(0).results("verdict"),
        ["AC", "SKIP", "RE", "TLE"]
    );
    add(&desk, &[("submissions/wrong_answer/a.rs", CAT)]);
    desk.ojkit("verify '꾸러미 1' --all")
        .exits(1)
        .says("but declared WA")
        .says("b.hs")
        .says("1 skipped");
}

#[test]
fn a_legacy_submission_may_be_wrong_before_it_crashes() {
    let wrong_then_crashes = "fn main() { assert_eq!(std::io::stdin().lines().count(), 1) }";
    for (yaml, verdict, code) in [("", "RE", 0), ("problem_format_version: 2025-09", "WA", 1)] {
        let desk = package(yaml);
        add(&desk, &[("data/secret/1.in", "1"), ("data/secret/1.ans", "1")]);
        add(&desk, &[("data/secret/2.in", "1\n2"), ("data/secret/2.ans", "1")]);
        add(&desk, &[("submissions/run_time_error/a.rs", wrong_then_crashes)]);
        assert_eq!(desk.json("verify '꾸러미 1' --all").exits(code).results("verdict"), [verdict]);
    }
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    for (yaml, message) in [
        ("type: scoring", "scoring problems are not supported"),
        ("validation: custom score", "scoring problems are not supported"),
        (
            "problem_format_version: 2025-09\ntype: multi-pass",
            "multi-pass problems are not supported",
        ),
        ("problem_format_version: 2099-01", "2099-01 is not supported"),
        ("validation: custom", "needs an output validator"),
        ("validator_flags: fuzzy", "no flag `fuzzy`"),
        ("limits: [", "problem.yaml"),
    ] {
        let desk = package(yaml);
        add(&desk, &[("data/secret/1.in", "1"), ("data/secret/1.ans", "1")]);
        desk.ojkit("test cat.rs -p '꾸러미 1'").refuses(message);
    }
}
