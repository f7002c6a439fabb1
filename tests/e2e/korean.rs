//! Help and errors in Korean.

use crate::support::Desk;

#[test]
fn help_has_no_english_sentence_left() {
    let desk = Desk::new();
    for line in ["--help", "test --help", "trace -h", "--locale=ko help stress"] {
        let line =
            if line.contains("locale") { line.to_owned() } else { format!("{line} --locale ko") };
        let help = desk.ojkit(&line);
        help.exits(0).says("사용법:");
        for english in ["Usage", "Options", "Example", "Print ", "default", "possible", " the "] {
            help.never_says(english);
        }
    }
}

#[test]
fn everyday_slips_are_answered_in_korean() {
    let desk = Desk::with_case();
    desk.write("a.rs", "").write("p/problem.toml", "time_limit = 'soon'");
    for (line, message) in [
        ("tset a.rs", "비슷한 명령: test"),
        ("a.rs", "채점하려면: ojkit test a.rs"),
        ("test", "인자가 빠졌습니다"),
        ("test a.rs --wach", "비슷한 옵션: --watch"),
        ("test a.rs -p", "값을 적어야 합니다"),
        ("test a.rs -j 0", "허용 범위는 1~256"),
        ("test a.rs -t abc", "시간"),
        ("test a.rs --format xml", "가능한 값: human"),
        ("test a.rs -d nowhere", "그런 파일이나 폴더가 없습니다"),
        ("test a.rs -d cases --checker gone.py", "채점 프로그램을(를) 쓸 수 없습니다"),
        ("test a.rs -p p", "시간"),
        ("stress a.rs --reference a.rs --shape n:9..1", "범위"),
    ] {
        let outcome = desk.ojkit(&format!("--locale ko {line}"));
        assert!(outcome.refuses(message).stderr.starts_with("오류:"), "{line}: {}", outcome.stderr);
    }
}

#[test]
fn the_configs_locale_holds_unless_the_flag_says_otherwise() {
    let desk = Desk::new();
    desk.configure("locale = 'ko'");
    desk.ojkit("--help").says("사용법:");
    desk.ojkit("show nothing").refuses("문제를 찾을 수 없습니다");
    desk.ojkit("show nothing --locale en").refuses("unknown problem");
}
