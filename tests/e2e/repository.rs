//! Finding a solution's problem from its path, one file or a whole folder at a time.

use crate::support::{Desk, Outcome};
use serde_json::Value;

/// Right for the first sample of 9663.
const PRINTS_TWO: &str = "fn main() { println!(\"2\") }";

fn problem_of(desk: &Desk, path: &str) -> Outcome {
    desk.write(path, PRINTS_TWO).json(&format!("test '{path}' --lang rust --case sample/1"))
}

#[test]
fn each_usual_path_names_its_problem() {
    let desk = Desk::new();
    for path in [
        "9663.py",
        "Boj9663.java",
        "BOJ_9663/BOJ_9663.cpp",
        "9663/Main2.java",
        "_9000/9663/Main.java",
        "9663_1.cpp",
        "09663-2.cpp",
        "백준/Gold/9663.\u{2005}N－Queen/N－Queen.py",
        "3. 백트래킹/9663.py",
        "nqueens-first/my_nqueens_count.rs",
    ] {
        assert_eq!(problem_of(&desk, path).is("AC").result()["problem"], "nqueens-count", "{path}");
    }
}

#[test]
fn a_path_that_names_none_or_two_is_an_error() {
    let desk = Desk::new();
    problem_of(&desk, "196630.py").refuses("names no known problem");
    problem_of(&desk, "6751. From 9663 to 2013/9663.py").refuses("problem 6751 is not in the kit");
    problem_of(&desk, "프로그래머스/2/9663. 여왕/a.py").refuses("not in the kit");
    problem_of(&desk, "9663 nqueens-one.py").refuses("nqueens-count").warns("nqueens-one");
}

#[test]
fn a_topics_folder_does_not_claim_other_problems() {
    let desk = Desk::new();
    for path in ["permutations/1722.py", "Permutations/boj_1722/Main.java", "1722_permutations.py"]
    {
        problem_of(&desk, path).refuses("problem 1722 is not in the kit");
    }
    for (path, problem) in [
        ("permutations/try2.py", "permutations"),
        ("permutations/20240131.py", "permutations"),
        ("permutations/9663.py", "nqueens-count"),
        ("10974 permutations/1722.py", "permutations"),
        ("nqueens-count/1722.py", "nqueens-count"),
    ] {
        assert_eq!(problem_of(&desk, path).result()["problem"], problem, "{path}");
    }
}

#[test]
fn a_problem_toml_beside_the_file_comes_first() {
    let desk = Desk::new();
    desk.write("mine/problem.toml", "version = 1").case("mine/sample/1", "", "2");
    assert_eq!(problem_of(&desk, "mine/9663.py").is("AC").result()["problem"], "mine");
}

#[test]
fn a_folder_is_judged_whole_whatever_is_broken_or_missing() {
    let desk = Desk::new();
    desk.write("repo/.gitignore", "build/\n")
        .write("repo/build/9663.rs", "ignored")
        .write("repo/9663/README.md", "");
    desk.write("repo/1000.rs", PRINTS_TWO)
        .write("repo/9663/broken.rs", "fn")
        .write("repo/9663/right.rs", PRINTS_TWO);
    desk.write("repo/9663/a.lost", "")
        .write("repo/bad/problem.toml", "?")
        .write("repo/bad/a.rs", PRINTS_TWO);
    let config = "languages.lost = { extensions = ['lost'], run = 'no-such-runtime {source}' }";
    desk.configure(config);
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", desk.path("repo/9663/loop")).unwrap();

    let outcome = desk.json("test repo --case sample/1");
    assert_eq!(outcome.results("verdict"), ["SKIP", "SKIP", "CE", "AC", "JE"]);
    outcome.says("names no known problem").says("needs `no-such-runtime`");
    desk.ojkit("test repo --case sample/1")
        .says("1 of 3 solutions accepted")
        .says("2 skipped")
        .says("1000.rs: its path names no known problem")
        .never_says("not listed");
}

#[test]
fn ignore_rules_from_above_end_at_the_repositorys_root() {
    let desk = Desk::new();
    desk.write(".gitignore", "*").write("repo/.git/HEAD", "").write("repo/.gitignore", "old*");
    for folder in ["repo/gold", "loose"] {
        desk.write(&format!("{folder}/9663.rs"), PRINTS_TWO);
    }
    desk.write("repo/gold/old_9663.rs", "");
    assert_eq!(desk.json("test repo/gold loose --case sample/1").results("verdict"), ["AC"; 2]);
}

#[cfg(unix)]
#[test]
fn a_pipe_named_gitignore_is_refused() {
    let desk = Desk::new();
    desk.write("repo/gold/9663.rs", PRINTS_TWO);
    let made = std::process::Command::new("mkfifo").arg(desk.path("repo/gold/.gitignore")).status();
    assert!(made.unwrap().success());
    for folder in ["repo", "repo/gold"] {
        desk.ojkit(&format!("test {folder}")).refuses(".gitignore is not a regular file");
    }
}

#[test]
fn skips_alone_do_not_fail_a_run_but_judging_nothing_does() {
    let desk = Desk::new();
    desk.write("repo/1000.rs", PRINTS_TWO).ojkit("test repo").refuses("nothing was judged");
    let outcome = desk.write("repo/9663.rs", PRINTS_TWO).json("test repo --case sample/1");
    assert_eq!(outcome.exits(0).results("problem"), [Value::Null, "nqueens-count".into()]);
}

#[cfg(unix)]
#[test]
fn the_home_folders_name_is_no_problem() {
    let desk = Desk::new();
    let mut ojkit = desk.write("user9663/a.rs", PRINTS_TWO).command("test user9663/a.rs");
    let home = desk.path("user9663").canonicalize().unwrap();
    Outcome::of(ojkit.env("HOME", home)).refuses("names no known problem");
}
