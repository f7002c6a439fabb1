//! The edits that `why` tries on a copy, and what it says of them.

use crate::support::{Desk, Outcome, column};
use serde_json::{Value, json};

/// Reads N, and prints how many orders N things have.
fn counting() -> Desk {
    let desk = Desk::new();
    for (n, orders) in [(1, 1), (3, 6), (4, 24)] {
        desk.case(&format!("cases/{n}"), &format!("{n}\n"), &format!("{orders}\n"));
    }
    desk
}

/// Reads N, and prints the first order of 0..N.
fn first_order() -> Desk {
    let desk = Desk::new();
    desk.case("cases/2", "2\n", "01\n")
        .case("cases/3", "3\n", "012\n")
        .case("cases/4", "4\n", "0123\n");
    desk
}

/// The findings. It checks that the file is left alone.
#[track_caller]
fn why(desk: &Desk, name: &str, source: &str, flags: &str) -> Value {
    let outcome = desk.write(name, source).json(&format!("why '{name}' -d cases {flags}"));
    assert_eq!(desk.read(name), source);
    outcome.exits(1).report()["findings"].take()
}

/// Checks each edit's kind and line, and that the patch applies and mends the file. Returns that.
#[track_caller]
fn mended(desk: &Desk, name: &str, source: &str, expected: &[(&str, usize)]) -> String {
    let findings = why(desk, name, source, "");
    let edits = findings.as_array().unwrap().iter().filter(|it| it["patch"].is_string());
    let found = edits.map(|it| json!([it["kind"], it["line"]]));
    assert_eq!(Value::from_iter(found), json!(expected), "{source}\n{findings:#}");
    desk.write("mend.diff", findings[0]["patch"].as_str().unwrap());
    Outcome::of(&mut desk.command_of("patch", "-p0 --binary --batch -i mend.diff")).exits(0);
    desk.json(&format!("test '{name}' -d cases")).is("AC");
    desk.read(name)
}

/// A Python solution to `counting`, whose `body` starts on line 9.
fn python_counter(body: &str, helpers: &str) -> String {
    let body: String = body.lines().map(|line| format!("    {line}\n")).collect();
    format!(
        "n = int(input())\nused, left, mask, count = [0] * n, list(range(n)), 0, 0\n\n\
         def go(depth, last):\n    global count, mask\n    if depth == n:\n        count += 1\n        \
         return\n{body}{helpers}\ngo(0, 0)\nprint(count)\n"
    )
}

const FREE: &str = "for i in range(n):\n    if used[i]: continue\n";

fn counter_without_its_undo() -> String {
    python_counter(&format!("{FREE}    used[i] = 1\n    go(depth + 1, i)"), "")
}

#[test]
fn undos_of_many_forms_are_found() {
    needs!("python3", "patch");
    let helpers = "def place(i):\n    used[i] = 1\ndef remove(i):\n    used[i] = 0\n";
    let bits = "for i in range(n):\n    if mask >> i & 1: continue\n    mask |= 1 << i\n";
    let forms = [
        (format!("{FREE}    used[i] = depth + 1\n"), "", 11, "used[i] = old11"),
        (format!("{FREE}    place(i)\n"), helpers, 11, "        remove(i)"),
        (format!("{FREE}    for j in [i]:\n        used[j] += 1\n"), "", 12, "used[j] -= 1"),
        (bits.to_owned(), "", 11, "mask ^= 1 << i"),
        ("for i in range(n - depth):\n    x = left.pop(i)\n".into(), "", 10, "left.insert(i, x)"),
    ];
    for (change, helpers, line, undo) in forms {
        let source = python_counter(&format!("{change}    go(depth + 1, i)"), helpers);
        let after = mended(&counting(), "a.py", &source, &[("missing-undo", line)]);
        assert!(after.contains(undo), "{after}");
    }
}

#[test]
fn an_undo_is_found_missing_from_one_way_out_or_from_a_helper() {
    needs!("python3", "patch");
    let pruned = "for i in range(n):\n    used[i] += 1\n    if used[i] > 1:\n        continue\n    \
                  go(depth + 1, i)\n    used[i] -= 1";
    mended(&counting(), "a.py", &python_counter(pruned, ""), &[("missing-undo", 10)]);

    let body = format!("{FREE}    place(i)\n    go(depth + 1, i)\n    remove(i)");
    let helpers =
        "def place(i):\n    left.append(i)\n    used[i] = 1\ndef remove(i):\n    left.pop()\n";
    mended(&counting(), "a.py", &python_counter(&body, helpers), &[("missing-undo", 16)]);
}

#[test]
fn a_swap_through_a_temporary_is_taken_back_whole() {
    needs!("node", "patch");
    let desk = Desk::new();
    for name in ["cases/1", "cases/2", "cases/3"] {
        desk.case(name, "3\n", "012 021 102 120 210 201\n");
    }
    let source = "const a = [0, 1, 2], out = []
function go(d) {
  if (d === 3) return out.push(a.join(''))
  for (let i = d; i < 3; i++) {
    const t = a[d]
    a[d] = a[i]
    a[i] = t
    go(d + 1)
  }
}
go(0)
console.log(out.join(' '))
";
    let after = mended(&desk, "a.js", source, &[("missing-undo", 6)]);
    assert_eq!(after.matches(';').count(), source.matches(';').count(), "{after}");
}

const CPP: &str = "#include <cstdio>
int n, used[9], order[9];
void go(int depth) {
\tif (depth == n) {
\t\tfor (int i = 0; i < n; i++) printf(\"%d\", order[i]);
\t\treturn;
\t}
\tfor (int i = 0; i < n; i++) {
\t\tif (used[i]) continue;
\t\tused[i] = 1; // taken
\t\torder[depth] = i;
\t\tgo(depth + 1);
\t\tused[i] = 0;
\t}
}
int main() { if (scanf(\"%d\", &n) == 1) go(0); }
";

#[test]
fn a_cpp_patch_keeps_tabs_and_crlf_and_applies_to_a_name_with_spaces() {
    needs!("g++", "patch");
    let desk = Desk::new();
    desk.case("cases/1", "1\n", "0\n").case("cases/2", "2\n", "0110\n").case(
        "cases/3",
        "3\n",
        "012021102120201210\n",
    );
    let right = CPP.replace('\n', "\r\n");
    let source = right.replace("\t\tused[i] = 0;\r\n", "");
    assert_eq!(mended(&desk, "my try.cpp", &source, &[("missing-undo", 10)]), right);
    mended(&first_order(), "a.cpp", CPP, &[("no-early-return", 4)]);
}

#[test]
fn java_gets_a_copy_and_an_early_return_together() {
    needs!("javac", "patch");
    // Without the copy it prints nothing; without the return, the last order.
    let source = "import java.util.*;
public class Main {
    static int n;
    static List<Integer> path = new ArrayList<>(), answer;
    static void go() {
        if (path.size() == n) {
            answer = path;
            return;
        }
        for (int i = 0; i < n; i++) {
            if (path.contains(i)) continue;
            path.add(i);
            go();
            path.remove(path.size() - 1);
        }
    }
    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        go();
        path.clear();
        for (int i : answer) System.out.print(i);
    }
}
";
    let expected = [("aliased-answer", 7), ("no-early-return", 6)];
    mended(&first_order(), "Main.java", source, &expected);
}

#[test]
fn python_gets_an_undo_and_a_copy_together() {
    needs!("python3", "patch");
    let desk = Desk::new();
    desk.case("cases/2", "2\n", "[[0, 1], [1, 0]]\n");
    let source = "n, path, answers = int(input()), [], []
used = [False] * n
def go():
    if len(path) == n:
        answers.append(path)
        return
    for i in range(n):
        if not used[i]:
            used[i] = True
            path.append(i)
            go()
            path.pop()
go()
print(answers)"
        .replace('\n', "\r\n");
    mended(&desk, "a.py", &source, &[("aliased-answer", 5), ("missing-undo", 9)]);
}

#[test]
fn the_bundled_forgotten_undo_is_named() {
    needs!("node");
    let desk = Desk::new();
    desk.copy_from_checkout("problems/nqueens-one/solutions");
    let line = "why problems/nqueens-one/solutions/undo-on-conflict-only.js -p nqueens-one";
    desk.ojkit(line).exits(1).says(".js:42: missing undo").says("all 20 cases pass");
}

#[test]
fn a_partial_mend_is_counted_and_a_small_gain_is_no_finding() {
    needs!("python3");
    let source = counter_without_its_undo();
    let desk = counting();
    desk.case("cases/5", "5\n", "119\n");
    let findings = why(&desk, "a.py", &source, "");
    assert_eq!(column(&findings, "kind"), ["missing-undo"]);
    let evidence = findings[0]["evidence"].as_str().unwrap();
    assert!(evidence.contains("3 of the 4 cases pass instead of 1"), "{evidence}");

    // Now the task is another, which the edit happens to get right for N = 3.
    desk.case("cases/4", "4\n", "10\n").case("cases/5", "5\n", "15\n");
    assert_eq!(why(&desk, "a.py", &source, ""), json!([]));
}

#[test]
fn a_fault_of_another_kind_gets_no_finding() {
    needs!("python3");
    let body = format!("{FREE}    used[i] = 1\n    go(depth + 1, i)\n    used[i] = 0");
    let source = python_counter(&body, "").replace("depth == n:", "depth >= n - 2:");
    assert_eq!(why(&counting(), "a.py", &source, ""), json!([]));
}

#[test]
fn what_was_shown_is_kept_when_the_budget_ends() {
    needs!("python3");
    let desk = counting();
    // With its undo the search of this case takes hours.
    desk.case("cases/5", "15\n", "1307674368000\n");
    let source = counter_without_its_undo();
    let findings = why(&desk, "a.py", &source, "--time-limit 60s --duration 15s");
    let evidence = findings[0]["evidence"].as_str().unwrap();
    assert!(evidence.contains("first 3 of the 4 cases, where it failed after 1"), "{evidence}");
}
