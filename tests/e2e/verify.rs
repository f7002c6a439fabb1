//! The kit checks itself.

use crate::support::{Desk, Outcome, required};
use std::fs;

#[test]
fn verify_runs_the_real_binaries_from_any_folder() {
    let desk = Desk::new();
    let outcome = desk.json("verify");
    let solutions = outcome.exits(0).results("solution");
    for binary in ["nqueens-count", "nqueens-first", "nqueens-one"] {
        assert!(solutions.contains(&binary.into()), "{solutions:?}");
    }
    assert!(outcome.results("verdict").iter().all(|verdict| verdict == "AC"));
    desk.assert_nothing_left();
}

#[test]
fn every_variant_gets_its_declared_verdict() {
    let outcome = Desk::new().json("verify --all");
    let verdicts = outcome.exits(0).results("verdict");
    required("the toolchain of every variant", !verdicts.contains(&"SKIP".into()));
    assert!(verdicts.contains(&"WA".into()) && verdicts.contains(&"TLE".into()));
}

#[test]
fn one_changed_digit_fails_and_shows_that_line() {
    let desk = Desk::with_kit_of("nqueens-count");
    desk.write("cases/nqueens-count/secret/8.out", "93\n");
    desk.ojkit("verify nqueens-count nqueens-first")
        .exits(1)
        .says("secret/8: line 1: expected 93, found 92");
}

#[test]
fn a_variant_that_passes_against_its_declaration_fails_verify() {
    let desk = Desk::with_kit_of("nrooks-one");
    let manifest = "problems/nrooks-one/problem.toml";
    desk.write(
        manifest,
        desk.read(manifest).replace("only.rs\" = [\"AC\"]", "only.rs\" = [\"WA\"]"),
    );
    desk.ojkit("verify nrooks-one").exits(0);
    desk.ojkit("verify nrooks-one --all").exits(1).says("but declared WA");
}

#[test]
fn a_checker_edited_on_disk_replaces_the_built_in_one() {
    let desk = Desk::with_kit_of("nrooks-one");
    desk.write(
        "problems/nrooks-one/checker.rs",
        "fn main() { eprintln!(\"never\"); std::process::exit(1) }",
    );
    desk.json("verify nrooks-one").is("WA").says("never");
}

#[test]
fn ojkit_alone_verifies_with_its_reference_solutions_and_says_so() {
    let desk = Desk::new();
    // A link, since a copy that this process has just written may still be busy when it is run.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let alone = folder.path().join(format!("ojkit{}", std::env::consts::EXE_SUFFIX));
    fs::hard_link(env!("CARGO_BIN_EXE_ojkit"), &alone).unwrap();
    let mut command = desk.command_of(&alone, "verify nqueens-count nqueens-one");
    Outcome::of(command.env("PATH", ""))
        .exits(0)
        .says("the nqueens-one binary is not beside ojkit");
}

#[test]
fn variants_are_skipped_visibly_without_their_toolchains() {
    let outcome = Outcome::of(Desk::new().command("verify nqueens-one --all").env("PATH", ""));
    outcome.exits(0).says("1 of 1 solution as declared").says("9 skipped");
    let row = outcome.stdout.lines().find(|row| row.contains("aliased-board.js")).unwrap();
    assert!(row.contains("SKIP") && row.contains("node"), "{row}");
}

#[test]
fn a_slow_variant_runs_on_its_own_cases_unless_others_are_chosen() {
    let desk = Desk::new();
    let declare = |variant_cases: &str| {
        let variants = "version = 1\n[variants]\n'a.rs' = ['AC']\n[variant_cases]\n";
        desk.write("p/problem.toml", format!("{variants}{variant_cases}"));
    };
    desk.write("p/solutions/a.rs", "fn main() { println!(\"1\") }");
    desk.case("p/small", "1\n", "1\n").case("p/large", "2\n", "2\n");
    declare("'a.rs' = ['small']");
    desk.ojkit("verify ./p --all").exits(0).says("on some cases only");
    desk.ojkit("verify ./p --all --case large").exits(1);
    declare("'a.rs' = ['tiny']");
    desk.ojkit("verify ./p --all").refuses("[variant_cases] a.rs").warns("tiny");
    declare("'b.rs' = ['small']");
    desk.ojkit("verify ./p --all").refuses("b.rs, which is not in [variants]");
}
