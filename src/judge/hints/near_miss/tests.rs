use super::*;
use crate::toolchain::Family;

fn file(name: &str, bytes: impl AsRef<[u8]>) -> CaseFile {
    CaseFile { name: name.into(), bytes: bytes.as_ref().into(), is_whole: true }
}

/// Empty where there is no hint.
fn hint_for(code: &Code, expected: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> String {
    let mismatch = Mismatch {
        comparison: Comparison::default(),
        input: &file("1.in", "1\n"),
        expected: &file("1.out", expected),
        output: &file("", output),
        code,
    };
    hint(&mismatch).map(|hint| hint.en).unwrap_or_default()
}

fn in_c(expected: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> String {
    hint_for(&Code::new("", Family::C), expected, output)
}

#[test]
fn each_near_miss_is_named() {
    for (expected, output, named) in [
        ("YES\nno\n", "Yes\nNO\n", "--ignore-case"),
        ("0.00 1\n", "-0.00 1\n", "sign of a zero"),
        ("3000000000\n5\n", "-1294967296\n5\n", "32-bit"),
        ("7294967296\n", "3000000000\n", "32-bit"),
        ("-1\n", "4294967295\n", "32-bit"),
        ("0.333333333333\n", "0.333333\n", "3.3e-7"),
        ("0.333333333333\n", "0.333333\n", "--tolerance 1e-6"),
        ("4\n", "4.0\n", "without floating point"),
        ("0.33\n", "0.333333\n", "rounded"),
        ("1\n2\u{a0}3\n", "1\n2 3\n", "Line 2 of 1.out has an invisible character, U+00A0"),
        ("12\u{200b}\n", "12\n", "U+200B"),
        ("a b\n", "a\u{3000}b\n", "Line 1 of the output"),
        ("4\x002\0\n\0", "42\n", "1.out is read as UTF-16"),
        ("\x004\x002\0\n", "42\n", "1.out is read as UTF-16"),
    ] {
        let hint = in_c(expected, output);
        assert!(hint.contains(named), "{expected:?}, {output:?}: {hint:?}");
    }
}

#[test]
fn nothing_is_named_unless_the_case_would_pass() {
    for (expected, output) in [
        ("YES\nNO\n", "Yes\nYes\n"),
        ("0.00 1\n", "-0.00 2\n"),
        ("1\n", "-1\n"),
        ("3000000000\n5\n", "-1294967296\n6\n"),
        ("3000000000\n", "-1294967295\n"),
        ("1000000000000\n", "1000000000001\n"),
        ("0.5 1000000000000\n", "0.50 1000000000001\n"),
        ("0.5\n", "0.6\n"),
        ("0.5\n1\n", "0.5000001\n"),
        ("0.33\n", "0.339\n"),
        ("2\u{a0}3\n", "2 4\n"),
        ("1 2\n", "1\n2\n"),
        ("1\n", ""),
    ] {
        assert_eq!(in_c(expected, output), "", "{expected:?}, {output:?}");
    }
    assert_eq!(hint_for(&Code::new("", Family::Python), "4294967296", "0"), "");
}

#[test]
fn cp949_that_is_also_utf8_is_named_where_it_is() {
    let even = encoding_rs::EUC_KR.encode("짝").0;
    assert!(in_c(&even, "짝").contains("1.out is read as CP949"));
    assert_eq!(in_c(&even, "홀"), "");
    let source = format!("puts(\"{}\");", str::from_utf8(&even).unwrap());
    assert!(hint_for(&Code::new(&source, Family::C), "짝", &even).contains("The source holds"));
}

#[test]
fn a_prompt_is_named_only_if_the_rest_is_right() {
    for (family, source, prompts) in [
        (Family::Python, "n = int(input('수 입력'))", "수 입력"),
        (Family::Python, "a = input('a? ')\nb = input('and a? ')", "a? and a? "),
        (Family::Python, "input(f'Number {i + 1}: ')", "Number 1: Number 2: "),
        (Family::C, "cout << \"Enter n: \"; cin >> n;", "Enter n: "),
        (Family::C, "puts(\"Input\"); cin >> a; puts(\"Enter b\"); cin >> b;", "Input\nEnter b\n"),
        (Family::C, "printf(\"Sum = %d\\n\", n);", "Sum = "),
        (Family::Java, "System.out.println(\"Type it\");\nint n = in.nextInt();", "Type it\n"),
    ] {
        let code = Code::new(source, family);
        assert!(hint_for(&code, "42\n", format!("{prompts}42\n")).contains("prompt"), "{source}");
        assert_eq!(hint_for(&code, "42\n", format!("{prompts}41\n")), "", "{source}");
    }
    let two_answers = Code::new("puts(\"NO\"); scanf(\"%d\", &n); puts(\"YES\");", Family::C);
    assert_eq!(hint_for(&two_answers, "YES\n", "NO\nYES\n"), "");
}
