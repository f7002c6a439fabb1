use super::*;
use crate::judge::Crash;
use crate::syntax::Dialect::{self, C, Cpp, Java, JavaScript, Python};

fn assert_proposes(dialect: Dialect, source: &str, wanted: &[&str]) {
    let clues = Clues {
        input: "1\n".into(),
        expected: "Yes\n".into(),
        output: "YES\n".into(),
        fault: None,
    };
    assert_proposes_with(&clues, dialect, source, wanted);
}

fn assert_proposes_with(clues: &Clues, dialect: Dialect, source: &str, wanted: &[&str]) {
    let syntax = Syntax::parse(source, dialect).unwrap();
    let edits = propose(&Functions::of(&syntax), clues);
    let edited: Vec<_> = edits.iter().map(|edit| edit.alternative.fix.apply(source)).collect();
    for part in wanted {
        assert!(edited.iter().any(|text| text.contains(part)), "no edit gives {part:?}");
    }
}

#[test]
fn expressions_get_other_operators_bounds_and_names() {
    let source = "n, m = 3, 4\nfor i in range(n):\n    print(i < m, a[i][n], i // 2, 'YES')\n";
    let wanted = ["i <= m", "range(n + 1)", "range(m)", "a[n][i]", "int(i / 2)", "'Yes'"];
    assert_proposes(Python, source, &wanted);
    assert_proposes(JavaScript, "const a = [2, 10]; a.sort();", &["a.sort((a, b) => a - b)"]);
}

#[test]
fn statements_move_with_their_indentation() {
    let source = "t = 0\nfor i in x:\n    t += i\n    if t:\n        print(t)\n";
    assert_proposes(Python, source, &["t += i\nif t:\n    print(t)", "x:\n    t = 0\n    t += i"]);
}

#[test]
fn a_wider_type_takes_its_formats_and_readers_along() {
    let source = "int main() { int a; scanf(\"%d\", &a); int b; scanf(\"%d\", &b); }";
    assert_proposes(
        C,
        source,
        &["int main() { long long a; scanf(\"%lld\", &a); int b; scanf(\"%d\""],
    );
    let source = "class A { void f() { int a = Integer.parseInt(s); } }";
    assert_proposes(Java, source, &["long a = Long.parseLong(s)"]);
}

#[test]
fn a_global_table_is_cleared_and_made_larger() {
    let source = "bool seen[50]; int main() { while (t--) { go(); } }";
    assert_proposes(Cpp, source, &["{ __builtin_memset(seen, 0, sizeof seen); go();", "seen[51]"]);
}

#[test]
fn a_program_may_not_read_print_or_start() {
    assert_proposes(Python, "n = input()\nint(n, 16)\n", &["input()\nn = input()"]);
    assert_proposes(Python, "print(len('word'))\n", &["len(input())"]);
    assert_proposes(Python, "def main():\n    print(1)\n", &["print(1)\nmain()"]);
    let silent = Clues { expected: "10\n".into(), ..Clues::default() };
    assert_proposes_with(&silent, Python, "int(input(), 16)\n", &["print(int(input(), 16))"]);
}

#[test]
fn the_wrong_answer_suggests_a_constant_or_a_modulus() {
    let clues = |expected: &str, output: &str| Clues {
        expected: expected.into(),
        output: output.into(),
        ..Clues::default()
    };
    assert_proposes_with(&clues("2000", "1980"), Python, "print(year - 320)\n", &["year - 300"]);
    assert_proposes_with(
        &clues("5", "10012"),
        Python,
        "n = 1\nprint(n * n)\n",
        &["(n * n) % 10007"],
    );
}

#[test]
fn a_variable_changes_all_through_a_statement() {
    let source = "n, m = 1, 2\nfor i in range(n):\n    print(n, m)\n";
    assert_proposes(Python, source, &["range(m):\n    print(m, m)", "range(m):\n    print(m, n)"]);
    let crash = crash(2, Crash::EXCEPTION);
    assert_proposes_with(
        &crash,
        Python,
        "rows = [1]\nprint(row[0], row)\n",
        &["print(rows[0], rows)"],
    );
}

#[test]
fn a_branch_gets_a_further_condition_or_the_others_last_statement() {
    let source = "int main() { int a, b; f(a, b); if (a < 9) { a++; } else { b++; } }";
    assert_proposes(C, source, &["a < 9 && b > 0", "{ b++; } else { a++; }"]);
}

#[test]
fn a_slip_that_is_made_twice_on_a_line_is_mended_twice() {
    let source = "if x >= n or y >= m:\n    print(x >= 0)\n";
    assert_proposes(Python, source, &["if x > n or y > m:\n    print(x >= 0)"]);
}

fn crash(line: usize, kind: Kind) -> Clues {
    Clues { fault: Some((line, kind)), ..Clues::default() }
}

#[test]
fn an_import_a_return_or_the_end_of_the_input_may_be_left_out() {
    let clues = crash(1, Crash::EXCEPTION);
    assert_proposes_with(&clues, Python, "q = deque()\n", &["from collections import deque\nq"]);
    let (source, guarded) =
        ("while True:\n    input()\n", "try:\n    while True:\n        input()\nexcept");
    assert_proposes_with(&clues, Python, source, &[guarded]);
    let source = "int go(int n) { if (n < 1) return 1; go(n - 1); }";
    let wanted = ["return go(n - 1);", "go(n - 1); return 0;"];
    assert_proposes_with(&crash(1, Crash::MISSING_RETURN), Cpp, source, &wanted);
}

#[test]
fn the_size_of_the_array_that_overran_is_tried_first_even_behind_a_macro() {
    let source = "#define MOST 100\nint other[50];\nint a[MOST];\nint main() {\na[f()] = 1; }\n";
    let syntax = Syntax::parse(source, Cpp).unwrap();
    let edits = propose(&Functions::of(&syntax), &crash(5, Crash::OUT_OF_BOUNDS));
    let first = edits.iter().find(|edit| edit.slip == Slip::TooSmall).unwrap();
    assert!(first.alternative.fix.apply(source).starts_with("#define MOST 101\n"));
}

#[test]
fn a_negative_bound_grows_too() {
    assert_proposes(C, "#define LEAST -100\nint main() { f(LEAST); }", &["LEAST -99999"]);
}
