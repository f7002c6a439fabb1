//! The kit's checkers, and checkers that users bring.

use crate::support::Desk;

/// Judges fixed output as the answer to one of a bundled problem's cases.
#[cfg(unix)]
fn answer(problem: &str, case: &str, output: &str) -> crate::support::Outcome {
    Desk::new()
        .write("output", output)
        .json(&format!("test -c 'cat output' -p {problem} --case {case}"))
}

#[cfg(unix)]
#[test]
fn the_board_checkers_accept_any_valid_board_and_name_attackers() {
    let (left, right) =
        ("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n", "0 0 1 0 \r\n1 0 0 0\n0 0 0 1\n0 1 0 0");
    let diagonal = "1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1\n";
    let column = "1 0 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n";
    for problem in ["nqueens-one", "nrooks-one"] {
        answer(problem, "secret/4", left).is("AC");
        answer(problem, "secret/4", right).is("AC");
        answer(problem, "secret/4", column).is("WA").says("(1,1) and (3,1)");
        for wrong in [
            "-1\n",
            "",
            "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n",
            &format!("{left}1\n"),
            &left.replace('1', "2"),
        ] {
            answer(problem, "secret/4", wrong).is("WA");
        }
    }
    answer("nrooks-one", "secret/4", diagonal).is("AC");
    answer("nqueens-one", "secret/4", diagonal).is("WA").says("(1,1) and (2,2)");
    answer("nqueens-one", "secret/3", "-1\n").is("AC");
    answer("nqueens-one", "secret/3", "0 0 0\n").is("WA").says("so the answer is -1");
    answer("nqueens-complete", "sample/1", "").is("WA").says("0 of 5 columns").never_says("ko:");
    answer("nqueens-complete", "sample/2", "").is("WA").says("so the answer is -1");
}

#[cfg(unix)]
#[test]
fn each_bundled_checker_speaks_korean() {
    let desk = Desk::new();
    desk.write("output", "x");
    for problem in ["nqueens-one", "nrooks-one", "nqueens-complete", "nqueens-large", "sudoku-any"]
    {
        desk.ojkit(&format!("test -c 'cat output' -p {problem} --case sample/1 --locale ko"))
            .exits(1)
            .says("하는데 출력은 \"x\"")
            .never_says("expected");
    }
}

#[test]
fn a_testlib_checkers_exit_code_is_the_verdict_and_its_failure_is_je() {
    let desk = Desk::new();
    // Exits with the code in the answer file, once it has seen the input and the output.
    desk.write(
        "check.rs",
        r#"fn main() {
            let files: Vec<_> = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
            eprintln!("from {} to {}", files[0].trim(), files[1].trim());
            std::process::exit(files[2].trim().parse().unwrap());
        }"#,
    );
    for (code, verdict) in [
        ("0", "AC"),
        ("1", "WA"),
        ("2", "PE"),
        ("4", "PE"),
        ("8", "PE"),
        ("3", "JE"),
        ("panic", "JE"),
    ] {
        let outcome =
            desk.case("cases/1", "21", code).judge("right/double.rs", "--checker check.rs");
        outcome.is(verdict);
        if matches!(code, "1" | "3") {
            outcome.says("from 21 to 42");
        }
    }
}

#[test]
fn a_checker_that_does_not_compile_is_not_the_solutions_fault() {
    let desk = Desk::with_case();
    desk.write("check.rs", "fn main(")
        .judge("right/double.rs", "--checker check.rs")
        .refuses("does not compile");
}

#[test]
fn a_kattis_checker_reads_the_output_on_stdin_and_writes_its_message_to_a_file() {
    let desk = Desk::new();
    desk.write(
        "check.rs",
        r#"fn main() {
            let args: Vec<_> = std::env::args().collect();
            let output = std::io::read_to_string(std::io::stdin()).unwrap();
            std::fs::write(format!("{}judgemessage.txt", args[3]), format!("saw {output}")).unwrap();
            std::process::exit(std::fs::read_to_string(&args[2]).unwrap().trim().parse().unwrap());
        }"#,
    );
    let judge = |code| {
        desk.case("cases/1", "21", code)
            .judge("right/double.rs", "--checker check.rs --protocol kattis")
    };
    judge("42").is("AC");
    judge("43").is("WA").says("saw 42");
    judge("0").is("JE");
}

#[test]
fn a_checker_that_dies_is_je_though_it_exits_with_one() {
    needs!("python3", "javac", "java");
    let desk = Desk::with_case();
    for (name, source) in [
        ("check.py", "import sys\nprint('checking', end=' ', file=sys.stderr)\n1 / 0"),
        ("Check.java", "class Check { public static void start() {} }"),
    ] {
        desk.write(name, source).judge("right/double.rs", &format!("--checker {name}")).is("JE");
    }
}

#[cfg(unix)]
#[test]
fn a_script_with_a_syntax_error_is_je_though_it_exits_with_two() {
    use std::{fs, os::unix::fs::PermissionsExt};
    let desk = Desk::with_case();
    desk.write("check", "#!/bin/sh\nif then");
    fs::set_permissions(desk.path("check"), fs::Permissions::from_mode(0o755)).unwrap();
    desk.judge("right/double.rs", "--checker check").is("JE").says("yntax error");
}

#[test]
fn an_empty_checker_is_refused() {
    let desk = Desk::with_case();
    desk.write("check.py", "\n").judge("right/double.rs", "--checker check.py").refuses("is empty");
}
