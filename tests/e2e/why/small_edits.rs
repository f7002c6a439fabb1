//! The search for a small edit, its proof, and what is said when there is none.

use crate::support::{Desk, cp949};
use serde_json::{Value, json};

const REFERENCE: &str = "input()\nprint(max(map(int, input().split())))\n";

/// A problem that asks for the largest of some numbers.
fn largest() -> Desk {
    let desk = Desk::new();
    desk.write(
        "problem.toml",
        "version = 1\ninput = 'n:1..8 / a[n]:-20..20'\nreference = 'right.py'\n",
    )
    .write("right.py", REFERENCE);
    desk.case("sample/1", "3\n4 9 2\n", "9\n").case("sample/2", "2\n-5 -3\n", "-3\n");
    desk
}

fn first_finding(desk: &Desk, file: &str, source: impl AsRef<[u8]>, flags: &str) -> Value {
    desk.write(file, source).json(&format!("why {file} {flags}")).exits(1).report()["findings"][0]
        .take()
}

#[test]
fn a_slip_gets_its_line_and_a_proved_fix_in_each_language() {
    for (tool, file, source) in [
        (
            "python3",
            "a.py",
            "n = int(input())\na = list(map(int, input().split()))\nbest = a[0]\nfor i in range(n - 1):\n    best = max(best, a[i])\nprint(best)\n",
        ),
        (
            "node",
            "a.js",
            "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\n\nlet best = a[0];\nfor (let i = 0; i < n - 1; i++) {\n  best = Math.max(best, a[i]);\n}\nconsole.log(best);\n",
        ),
        (
            "gcc",
            "a.c",
            "#include <stdio.h>\nint main(void) {\n  int n, x;\n  int best = 0;\n  scanf(\"%d\", &n);\n  while (n--) { scanf(\"%d\", &x); if (x > best) best = x; }\n  printf(\"%d\\n\", best);\n}\n",
        ),
        (
            "javac",
            "Main.java",
            "public class Main { public static void main(String[] args) {\n  java.util.Scanner in = new java.util.Scanner(System.in);\n  int n = in.nextInt();\n  int best = 0;\n  while (n-- > 0) best = Math.max(best, in.nextInt());\n  System.out.println(best);\n} }\n",
        ),
    ] {
        needs!("python3", tool);
        let finding = first_finding(&largest(), file, source, "");
        assert_eq!(
            json!([finding["kind"], finding["line"]]),
            json!(["small-edit", 4]),
            "{finding}"
        );
        assert!(finding["proof"]["fresh_inputs"].as_u64() > Some(0), "{finding}");
        assert!(finding["lesson"].as_str().unwrap().starts_with("On this input"), "{finding}");
    }
}

#[test]
fn apply_keeps_the_files_encoding_its_line_endings_and_its_old_text() {
    needs!("python3");
    let (desk, source) = (
        largest(),
        "# 가장 큰 수를 찾아 출력합니다\r\ninput()\r\nprint(min(map(int, input().split())))\r\n",
    );
    first_finding(&desk, "a.py", cp949(source), "--apply");
    let bytes = |name| std::fs::read(desk.path(name)).unwrap();
    assert_eq!(
        [bytes("a.py"), bytes("a.py.orig")],
        [cp949(&source.replace("min", "max")), cp949(source)]
    );
}

#[test]
fn prints_that_were_left_in_are_removed_together() {
    needs!("python3");
    let (desk, source) = (
        largest(),
        "n = input()\nprint(n)\na = list(map(int, input().split()))\nprint(a)\nprint(n, a)\nprint(max(a))\n",
    );
    first_finding(&desk, "a.py", source, "--apply");
    assert_eq!(desk.read("a.py").matches("print").count(), 1);
}

#[test]
fn with_no_reference_an_edit_is_not_called_the_cause() {
    needs!("python3");
    let desk = Desk::with_case();
    let report = desk
        .write("a.py", "print(3 * int(input()))\n")
        .json("why a.py -d cases --apply")
        .exits(1)
        .report();
    assert_eq!([&report["findings"], &report["applied"]], [&json!([]), &Value::Null]);
    assert!(!report["unproved_edit"].is_null());
}

#[test]
fn with_no_edit_it_says_what_the_failures_have_in_common() {
    needs!("python3");
    let desk = largest();
    // A busy machine has time for few fresh inputs.
    for value in 1..=16 {
        desk.case(&format!("secret/{value}"), &format!("1\n{value}\n"), &format!("{value}\n"));
    }
    assert_eq!(first_finding(&desk, "a.py", "print(9)\n", "")["kind"], "condition");
}

#[test]
fn a_time_out_gets_its_hot_line_or_its_endless_loop() {
    needs!("python3");
    let desk = Desk::new();
    desk.case("cases/1", "300000\n", "0\n");
    let slow = "n = int(input())\nseen = list(range(n))\ncount = 0\nfor i in range(n):\n    if -i - 1 in seen:\n        count += 1\nprint(count)\n";
    let finding = first_finding(&desk, "a.py", slow, "-d cases -t 1");
    assert_eq!(json!([finding["kind"], finding["line"]]), json!(["hot-lines", 5]), "{finding}");
    let endless = "n = int(input())\nsteps = 'a'\nwhile steps:\n    pass\nprint(steps)\n";
    assert_eq!(first_finding(&desk, "b.py", endless, "-d cases -t 1")["kind"], "endless-loop");
}

#[test]
fn a_time_out_inside_one_call_gets_that_line() {
    needs!("python3");
    let desk = Desk::new();
    desk.case("cases/1", "10000000000\n", "0\n");
    let slow = "def read(): return int(input())\ntotal = sum(range(read()))\nprint(total % 2)\n";
    let finding = first_finding(&desk, "a.py", slow, "-d cases -t 1");
    assert_eq!(json!([finding["kind"], finding["line"]]), json!(["hot-lines", 2]), "{finding}");
}

#[test]
fn memory_that_was_never_set_is_no_lesson() {
    needs!("g++");
    let source = "#include <iostream>
int main() {
    int n, most, card[100], best = 0;
    std::cin >> n >> most;
    for (int i = 0; i < n; i++) std::cin >> card[i];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            for (int k = 0; k < j; k++) {
                int sum = card[i] + card[j] + card[k];
                if (sum < most && sum > best) best = sum;
            }
    std::cout << best;
}
";
    let report = Desk::new().write("2798.cpp", source).json("why 2798.cpp").exits(1).report();
    let lesson = report["findings"][0]["lesson"].as_str().unwrap();
    assert!(lesson.contains("line 10 ") && !lesson.contains("card"), "{lesson}");
}
