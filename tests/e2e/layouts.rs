//! Case files as other tools lay them out, and as people save them.

use crate::support::{Desk, Outcome, cp949};

/// Prints its input's length and its input, so any byte that cleaning missed shows.
const ECHO: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    print!("{}\n{input}", input.len());
}"#;

fn judge(desk: &Desk, flags: &str) -> Outcome {
    desk.write("echo.rs", ECHO).json(&format!("test echo.rs {flags}"))
}

#[test]
fn every_layout_is_read_with_no_flag() {
    let desk = Desk::new();
    for (folder, (input, expected, name)) in [
        ("#.IN", "#.Ans", "#"),
        ("in/#.txt", "out/#.txt", "#"),
        ("input/input#.txt", "output/output#.txt", "#"),
        ("input#.txt", "output#.txt", "#"),
        ("sample_input_#.txt", "sample_output_#.txt", "sample-#"),
        ("예제 #.in.txt", "예제 #.out.txt", "예제 #"),
        ("queen.in.#", "queen.out.#", "queen.#"),
        ("#/input.txt", "#/expected.txt", "#"),
        ("case #/input.txt", "case #/output.txt", "case #"),
        ("#", "#.a", "#"),
    ]
    .into_iter()
    .enumerate()
    {
        let folder = format!("케이스 {folder}");
        for (number, answer) in [("10", "3\n10\n"), ("2", "2\n2\n")] {
            desk.write(&format!("{folder}/{}", input.replace('#', number)), format!("{number}\n"));
            desk.write(&format!("{folder}/{}", expected.replace('#', number)), answer);
        }
        for litter in
            [".DS_Store", "._2.in", "2.in~", "__MACOSX/3.in", "README.md", "input.py", "a.out"]
        {
            desk.write(&format!("{folder}/{litter}"), "\x7fELF");
        }
        let outcome = judge(&desk, &format!("-d '{folder}'"));
        assert_eq!(
            outcome.is("AC").cases("name"),
            ["2", "10"].map(|number| name.replace('#', number))
        );
        assert_eq!(outcome.stderr, "");
    }
}

fn savings(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{bom}{crlf}").encode_utf16().flat_map(bytes).collect()
    };
    vec![
        format!("\u{feff}{text}").into(),
        crlf.clone().into(),
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        cp949(&crlf),
    ]
}

#[test]
fn however_a_case_is_saved_the_verdict_is_the_same() {
    let desk = Desk::new();
    let (input, right) = ("8 8\n여왕\n", "11\n8 8\n여왕\n");
    for (folder, expected) in [("right", right), ("wrong", "11\n8 8\n여우\n")] {
        for (number, (input, expected)) in savings(input).iter().zip(savings(expected)).enumerate()
        {
            desk.write(&format!("{folder}/{number}.in"), input)
                .write(&format!("{folder}/{number}.out"), expected);
        }
    }
    assert_eq!(judge(&desk, "-d right").cases("verdict"), ["AC"; 7]);
    assert_eq!(judge(&desk, "-d wrong").cases("message"), ["line 3: expected 여우, found 여왕"; 7]);
}

#[test]
fn an_exact_comparison_leaves_every_byte_alone() {
    let desk = Desk::new();
    judge(desk.case("cases/1", "\u{feff}1\r\n2", "7\n\u{feff}1\r\n2"), "-d cases --compare exact")
        .is("AC");
}

#[test]
fn however_problem_toml_is_saved_it_is_read() {
    let desk = Desk::new();
    desk.case("1", "1\n", "2\n1\n");
    for manifest in savings("version = 1\ntitle = \"여왕\"\ntime_limit = 7\n") {
        assert_eq!(
            judge(desk.write("problem.toml", manifest), "").is("AC").result()["time_limit_ms"],
            7000
        );
    }
}

#[test]
fn with_no_flags_the_cases_near_the_solution_are_used_and_named() {
    for (case, said) in [
        ("1", "this folder"),
        ("test/1", "in test"),
        ("tests/1", "in tests"),
        ("cases/1", "in cases"),
    ] {
        let desk = Desk::new();
        desk.case(case, "1\n", "2\n1\n").case("another problem/1", "1\n", "no");
        assert_eq!(judge(&desk, "").is("AC").says(said).cases("name"), ["1"]);
    }
    judge(Desk::new().write("input.txt", "1"), "").refuses("pass -p PROBLEM or -d FOLDER");
}

#[test]
fn cases_named_after_another_solution_beside_it_are_left_out() {
    let desk = Desk::new();
    desk.case("B_1", "1\n", "no").write("B.rs", "");
    judge(&desk, "").refuses("named after other solutions").warns("-d .");
    desk.fixture("right/double.rs", "C.rs").case("C_1", "21", "42");
    assert_eq!(desk.json("test C.rs").is("AC").says("except 1 named").cases("name"), ["C_1"]);
}

#[test]
fn a_crlf_across_the_end_of_the_first_read_is_one_line_break() {
    let (desk, line) = (Desk::new(), "1".repeat(65_535));
    judge(
        desk.case("cases/1", &format!("{line}\r\n2\r\n"), &format!("65538\n{line}\n2")),
        "-d cases",
    )
    .is("AC");
}
