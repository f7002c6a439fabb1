//! Which changes start a new round of `--watch`, and which do not.

use crate::support::{Desk, PYTHON_DOUBLE, Running, eventually};
use std::time::Duration;

fn watch(desk: &Desk, arguments: &str) -> Running {
    Running::start(desk, &format!("test {arguments} --watch --format json"))
}

/// Waits until the latest report holds `text`.
fn reports(ojkit: &Running, text: &str) {
    let latest = || ojkit.wait_for("").lines().last().map(str::to_owned).unwrap_or_default();
    eventually(&format!("a report with {text}"), || latest().contains(text));
}

fn gives(ojkit: &Running, verdict: &str) {
    reports(ojkit, &format!("\"verdict\":\"{verdict}\""));
}

#[test]
fn an_included_header_is_watched_even_if_it_never_compiled() {
    needs!("gcc");
    let desk = Desk::with_case();
    let source =
        "#include <stdio.h>\n#include \"lib/k.h\"\nint main(void) { printf(\"%d\\n\", K); }\n";
    desk.write("a.c", source).write("lib/k.h", "#error unfinished\n");
    let ojkit = watch(&desk, "a.c -d cases");
    gives(&ojkit, "CE");
    desk.write("lib/k.h", "#define K 4\n");
    gives(&ojkit, "WA");
    desk.write("lib/k.h", "#define K 42\n");
    gives(&ojkit, "AC");
}

#[test]
fn a_checker_or_an_interactor_is_watched() {
    needs!("python3");
    for flag in ["--checker", "--interactor"] {
        let desk = Desk::with_case();
        desk.write("a.py", "print(42)\n").write("judge.py", "pass\n");
        let ojkit = watch(&desk, &format!("a.py -d cases {flag} judge.py"));
        gives(&ojkit, "AC");
        desk.write("judge.py", "raise SystemExit(1)\n");
        gives(&ojkit, "WA");
    }
}

#[test]
fn new_cases_a_new_manifest_and_a_new_config_are_noticed() {
    needs!("python3");
    let desk = Desk::new();
    desk.write("a.py", PYTHON_DOUBLE).case("1", "1", "2");
    let ojkit = watch(&desk, "a.py");
    gives(&ojkit, "AC");
    desk.case("beside", "2", "4");
    reports(&ojkit, "\"beside\"");
    desk.case("tests/below", "3", "6");
    reports(&ojkit, "tests/below");
    desk.write("problem.toml", "version = 1\ntitle = \"Double\"\n");
    reports(&ojkit, "problem.toml beside it");
    let rounds = ojkit.wait_for("").lines().count();
    desk.configure("cache_limit = \"2GB\"\n");
    eventually("one more round", || ojkit.wait_for("").lines().count() > rounds);
}

#[test]
fn a_new_solution_in_a_watched_folder_is_judged() {
    needs!("python3");
    let desk = Desk::with_case();
    let ojkit = watch(desk.write("class/a.py", PYTHON_DOUBLE), "class -d cases");
    gives(&ojkit, "AC");
    desk.write("class/late/b.py", PYTHON_DOUBLE);
    reports(&ojkit, "b.py");
}

#[test]
fn an_editors_litter_starts_no_round() {
    needs!("python3");
    let desk = Desk::with_case();
    let ojkit = watch(desk.write("a.py", PYTHON_DOUBLE), "a.py");
    gives(&ojkit, "AC");
    for name in [".a.py.swp", "a.py~", "notes.md", "run.log", "__pycache__/a.pyc", "cases/.1.in"] {
        desk.write(name, "litter");
    }
    std::thread::sleep(Duration::from_secs(1));
    assert_eq!(ojkit.wait_for("").lines().count(), 1);
}

#[test]
fn a_solution_that_writes_a_case_file_does_not_loop() {
    needs!("python3");
    let desk = Desk::new();
    let output = desk.path("output.txt").display().to_string();
    desk.write("a.py", format!("open({output:?}, 'r+').write('2')\n{PYTHON_DOUBLE}"));
    let ojkit = watch(desk.write("input.txt", "1").write("output.txt", "2"), "a.py --no-guard");
    gives(&ojkit, "AC");
    eventually("the rounds stop", || {
        let before = ojkit.wait_for("");
        std::thread::sleep(Duration::from_secs(3));
        ojkit.wait_for("") == before
    });
}
