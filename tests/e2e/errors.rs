//! Bad input gets exit code 2 and a message that names the cause.

use crate::support::{Desk, Outcome};

#[test]
fn bad_usage_names_the_file_or_flag() {
    let desk = Desk::with_case();
    desk.fixture("right/double.rs", "a.rs").write("empty/notes.txt", "");
    for (line, message) in [
        ("test a.rs -d empty", "no cases in empty"),
        ("test a.rs -d nowhere", "cannot open the cases folder nowhere"),
        ("test a.rs -d a.rs", "a.rs is a file"),
        ("test b.rs -d cases", "cannot open b.rs"),
        ("test empty/notes.txt -d cases", "notes.txt is not an executable"),
        ("test a.rs -p nqueen-count", "did you mean nqueens-count?"),
        ("test a.rs -p 9664", "did you mean 9663?"),
        ("test a.rs -d cases -t abc", "--time-limit"),
        ("test a.rs -d cases -m 0", "--memory-limit"),
        ("test a.rs -d cases -j 0", "--jobs"),
        ("test a.rs -d cases -e -1", "--tolerance"),
        ("test a.rs -d cases -e 1 --compare exact", "cannot have a tolerance"),
        ("test a.rs -d cases --lang pyton", "did you mean python?"),
        ("test a.rs -d cases --checker nowhere.rs", "cannot open nowhere.rs"),
        ("test -c no-such-program -d cases", "`no-such-program` is neither on PATH"),
        ("verify --kit empty", "--kit empty"),
    ] {
        let outcome = desk.ojkit(line);
        assert_eq!(outcome.refuses(message).stdout, "", "{line}");
    }
    desk.assert_nothing_left();
}

#[test]
fn a_missing_compiler_says_how_to_get_it() {
    let desk = Desk::with_case();
    let mut command = desk.fixture("right/queen.cpp", "a.cpp").command("test a.cpp -d cases");
    Outcome::of(command.env("PATH", "")).refuses("needs `g++`").warns("install");
}

#[test]
fn a_mistake_in_problem_toml_is_given_with_its_line() {
    let desk = Desk::with_case();
    desk.fixture("right/double.rs", "a.rs");
    for (manifest, message) in [
        ("version = 1\n\ntime_limt = 1\n", "problem.toml, line 3: unknown field `time_limt`"),
        ("version = 1\ntime_limit = \"soon\"\n", "problem.toml, line 2: expected a time"),
        ("version = 2\nnew_key = 1\n", "update ojkit"),
        ("version = 1\nchecker = \"gone.rs\"\n", "`checker` names gone.rs"),
    ] {
        desk.write("cases/problem.toml", manifest).ojkit("test a.rs -p cases").refuses(message);
    }
}

#[test]
fn a_beginners_slips_get_advice_in_their_language() {
    let desk = Desk::new();
    desk.write("hanio.rs", "");
    desk.ojkit("test hanio").refuses("did you mean hanio.rs?");
    desk.ojkit("test hanio.rs").refuses("did you mean hanoi?");
    desk.write("a.rs", "").ojkit("test a.rs").refuses("names no known problem, and");
    desk.write("queen.rs", "").ojkit("test queen.rs").refuses("did you mean nqueens-");
    desk.ojkit("test hanio.rs 9663").refuses("write -p 9663");
    desk.ojkit("hanio.rs").refuses("ojkit test hanio.rs");
    desk.ojkit("new hanoi").refuses("--lang: c, cpp");
    desk.ojkit("test hanio.rs -p hanio --locale ko")
        .refuses("문제를 찾을 수 없습니다 (혹시 hanoi?)");
    desk.json("test hanio.rs -p hanoi").is("CE").says("the file is empty");
}

#[test]
fn mistakes_in_everyday_commands_are_explained_in_korean() {
    let desk = Desk::with_case();
    desk.write("a.rs", "")
        .write("hanoi 9663.rs", "")
        .case("twice/1", "", "")
        .write("twice/1.ans", "");
    for (line, message) in [
        ("test a.rs -d a.rs", "폴더를 지정하세요"),
        ("test a.rs -d cases --case 7", "없는 케이스입니다"),
        ("test a.rs -d twice", "하나를 지우세요"),
        ("test 'hanoi 9663.rs'", "-p로 하나를 고르세요"),
        ("test cases", "소스 파일이 없습니다"),
        ("stress a.rs", "정답 풀이가 필요합니다"),
        ("stress a.rs --reference a.rs", "입력의 모양"),
    ] {
        desk.ojkit(&format!("{line} --locale ko")).refuses(message);
    }
}
