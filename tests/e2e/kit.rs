//! The bundled problems as data, and problems that users add.

use crate::support::{Desk, files_below, in_checkout};

#[test]
fn the_recipes_make_exactly_the_committed_cases() {
    let desk = Desk::new();
    desk.ojkit("generate --out made").exits(0);
    let (made, committed) = (files_below(&desk.path("made")), files_below(&in_checkout("cases")));
    let differing: Vec<_> = made
        .keys()
        .chain(committed.keys())
        .filter(|name| made.get(*name) != committed.get(*name))
        .collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn the_kit_stays_under_three_megabytes() {
    let bytes: usize = ["problems", "cases"]
        .iter()
        .flat_map(|folder| files_below(&in_checkout(folder)))
        .map(|(_, contents)| contents.len())
        .sum();
    assert!(bytes < 3_000_000, "{bytes}");
}

/// A kit whose one problem prints `n` lines.
fn own_kit() -> Desk {
    let desk = Desk::new();
    desk.write(
        "problems/lines/problem.toml",
        "input = 'n:1..99999'\nreference = 'right.rs'\n[cases]\n'sample/1' = '2'\n'secret/large' = { shape = 'n:90000..99999' }",
    );
    let source = "fn main() { print!(\"{}\", \"x\\n\".repeat(std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap())) }";
    desk.write("problems/lines/right.rs", source).write("lines.rs", source);
    desk.ojkit("generate lines").exits(0);
    desk
}

#[test]
fn a_problem_added_as_a_folder_is_listed_and_judged_on_its_pinned_output() {
    let desk = own_kit();
    assert!(!desk.path("cases/lines/secret/large.out").exists());
    desk.json("test lines.rs -d cases/lines").is("JE").says("pass -p");
    assert_eq!(desk.json("test lines.rs").cases("verdict"), ["AC", "AC"]);
    desk.ojkit("list").says("solved  lines").says("hanoi");
    desk.write("a.rs", "fn main() { println!(\"x\\nx\") }")
        .json("test a.rs -p lines")
        .is("WA")
        .says("line 3: expected x");
}

#[test]
fn a_large_case_is_made_on_first_use_and_again_when_its_reference_changes() {
    needs!("python3");
    let desk = Desk::new();
    let manifest =
        "version = 1\nreference = 'sum.py'\n[large_cases]\nbig = { shape = 'a[5000]:7' }";
    desk.write("p/problem.toml", manifest).case("p/small", "1 2", "3");
    desk.write("p/sum.py", "print(sum(map(int, input().split())))");
    desk.write("a.py", "print(3 if len(input()) < 9 else 35000)");
    assert_eq!(desk.json("test a.py -p p").is("AC").cases("name"), ["big", "small"]);
    assert_eq!(files_below(&desk.path("p")).len(), 4);
    desk.write("p/sum.py", "print(3)");
    desk.json("test a.py -p p").is("WA");
}

#[test]
fn an_output_that_does_not_match_its_pin_is_je() {
    let desk = own_kit();
    desk.json("test lines.rs").is("AC");
    desk.write("cases/lines/secret/large.in", "90000\n")
        .json("test lines.rs")
        .is("JE")
        .says("large.out.sha256");
}

#[test]
fn generate_replaces_a_changed_case_only_when_forced() {
    let desk = own_kit();
    desk.write("cases/lines/sample/1.in", "3\n").ojkit("generate lines").refuses("--force");
    assert_eq!(desk.read("cases/lines/sample/1.in"), "3\n");
    desk.ojkit("generate lines --force").exits(0);
    assert_eq!(desk.read("cases/lines/sample/1.in"), "2\n");
}

#[test]
fn generate_leaves_no_expected_output_in_its_other_form() {
    let desk = own_kit();
    for stale in ["cases/lines/secret/large.out", "cases/lines/sample/1.out.sha256"] {
        desk.write(stale, "old").ojkit("generate lines").refuses("--force");
        assert_eq!(desk.read(stale), "old");
        desk.ojkit("generate lines --force").exits(0);
        assert!(!desk.path(stale).exists());
    }
}

#[cfg(unix)]
#[test]
fn python_alone_is_enough_to_judge_and_stress_any_problem() {
    use crate::support::{Outcome, column};
    needs!("python3");
    let desk = Desk::new();
    let real = Outcome::of(
        std::process::Command::new("python3").args(["-c", "import sys; print(sys.executable)"]),
    );
    std::fs::create_dir(desk.path("bin")).unwrap();
    std::os::unix::fs::symlink(real.stdout.trim(), desk.path("bin/python3")).unwrap();
    desk.write("a.py", "print('no')");
    let run = |line: String| Outcome::of(desk.command(&line).env("PATH", desk.path("bin")));
    for slug in column(&desk.json("list").report()["problems"], "slug") {
        run(format!("test a.py -p {slug} --fail-fast --format json")).is("WA");
        let stressed = run(format!("stress a.py -p {slug} --count 1 --seed 1 --format json"));
        assert_eq!(stressed.exits(1).report()["counterexample"]["verdict"], "WA", "{slug}");
    }
}
