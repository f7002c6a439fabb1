//! What a failure says to try next.

use crate::languages::{java, judge};
use crate::support::Desk;

#[test]
fn reading_input_txt_fails_and_says_why() {
    needs!("gcc", "python3", "javac", "node");
    let c = r#"#include <stdio.h>
        int main(void) { int n = 0; freopen("input.txt", "r", stdin); scanf("%d", &n); printf("%d", 2 * n); }"#;
    for (name, source, verdict) in [
        ("a.c", c.to_owned(), "WA"),
        ("b.c", format!("#ifdef DEBUG\n#endif\n{c}"), "WA"),
        (
            "Caught.java",
            java(
                "class Main",
                r#"try { new java.io.FileReader("input.txt"); } catch (Exception e) { e.printStackTrace(); }"#,
            ),
            "WA",
        ),
        ("a.py", "import sys\nsys.stdin = open('input.txt')".into(), "RE"),
        ("a.js", "require('fs').readFileSync('./input.txt');".into(), "RE"),
        (
            "Main.java",
            java("class Main", r#"System.setIn(new java.io.FileInputStream("src/input.txt"));"#),
            "RE",
        ),
    ] {
        let desk = Desk::with_case();
        desk.write("input.txt", "21")
            .write(name, source)
            .json(&format!("test {name} -d cases"))
            .is(verdict)
            .says("It opens input.txt");
    }
    let guarded = "require('fs').readFileSync(process.platform === 'none' ? 'input.txt' : 0);";
    judge("a.js", guarded, "").is("WA").never_says("input.txt");
}

#[test]
fn writing_output_txt_fails_and_says_why() {
    needs!("python3");
    let source = "import sys\nsys.stdout = open('output.txt', 'w')\nprint(2 * int(input()))";
    judge("a.py", source, "").is("WA").says("It opens output.txt").says("stdout");
}

#[test]
fn a_cpp_function_that_returns_nothing_is_named_by_its_line() {
    needs!("g++");
    let source = "#include <cstdio>\nint search() {\n  puts(\"41\");\n}\nint main() { search(); }";
    // What such a program does is up to the compiler, so only the hint is certain.
    judge("여왕.cpp", source, "-t 1").exits(1).says("ends at 여왕.cpp:4");
    judge("a.cpp", source.replace("int search", "void search"), "").is("WA").never_says("void");
}
