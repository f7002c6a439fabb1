//! The ways in which learners write a recursion, and save its file.

use super::{assert_note, outline, traced};
use crate::support::cp949;

/// What each language's program of many forms does.
const CALLS: [&str; 9] = [
    "1 even(2) = 1 \"e\"",
    "2 odd(1) = 1 \"o\"",
    "3 even(0) = 1 \"e\"",
    "1 mark(1) seen[0]: 0 → 1 seen[1]: 0 → 1",
    "2 mark(0) seen[0]: 0 → 1",
    "1 sum(1) = 1",
    "2 sum(0) = 0",
    "1 add(2) total: 0 → 3",
    "2 add(1) total: 2 → 3",
];

#[test]
fn cpp_with_macros() {
    needs!("g++");
    let source = r#"#include <iostream>
        #include <functional>
        #include <vector>
        #define int long long
        #define FOR(i, n) for (int i = 0; i < (n); i++)
        using namespace std;
        int odd(int n);
        int even(int n) { cout << "e"; if (n == 0) return 1; return odd(n - 1); }
        int odd(int n) { cout << "o"; return n == 0 ? 0 : even(n - 1); }
        struct Board {
            int seen[2] = {};
            void mark(int n) { seen[n] = 1; FOR(i, n) { mark(i); } }
        };
        void grow(vector<int>& path) { path.push_back(7); if (path.size() < 2) grow(path); }
        void fail(int n) { if (n == 0) throw 1; fail(n - 1); }
        void quit(int n) { if (n == 0) { cout << "q"; exit(0); } quit(n - 1); }
        signed main() {
            ios::sync_with_stdio(false);
            even(2);
            Board().mark(1);
            function<int(int)> sum = [&](int n) -> int { return n ? n + sum(n - 1) : 0; };
            sum(1);
            int total = 0;
            auto add = [&](auto&& self, int n) -> void { total += n; if (n > 1) self(self, n - 1); };
            add(add, 2);
            vector<int> path;
            grow(path);
            try { fail(0); } catch (...) {}
            quit(1);
        }"#;
    let more = [
        "1 grow([]) path: [] → [7, 7]",
        "2 grow([7]) path: [7] → [7, 7]",
        "1 fail(0) unfinished",
        "1 quit(1) unfinished",
        "2 quit(0) \"q\" unfinished",
    ];
    assert_eq!(outline(&traced("a.cpp", source)), [&CALLS[..], &more].concat());
}

#[test]
fn java_in_a_thread() {
    needs!("javac");
    let source = r#"import java.util.function.*;
        public class Main {
            static int total;
            static IntUnaryOperator sum;
            static IntConsumer add;
            static int even(int n) { System.out.print("e"); if (n == 0) return 1; return odd(n - 1); }
            static int odd(int n) { System.out.print("o"); return n == 0 ? 0 : even(n - 1); }
            static class Board {
                int[] seen = new int[2];
                void mark(int n) { seen[n] = 1; if (n == 0) return; this.mark(n - 1); }
            }
            static void quit(int n) { if (n == 0) { System.out.print("q"); System.exit(0); } quit(n - 1); }
            public static void main(String[] args) {
                sum = n -> n == 0 ? 0 : n + sum.applyAsInt(n - 1);
                add = n -> { total += n; if (n > 1) add.accept(n - 1); };
                new Thread(null, () -> {
                    even(2); new Board().mark(1); sum.applyAsInt(1); add.accept(2); quit(1);
                }, "", 1 << 26).start();
            }
        }"#;
    let more = ["1 quit(1) unfinished", "2 quit(0) \"q\" unfinished"];
    assert_eq!(outline(&traced("Main.java", source)), [&CALLS[..], &more].concat());
}

#[test]
fn python_in_a_thread() {
    needs!("python3");
    let source = r#"
import sys, threading
def even(n):
    print(end="e")
    return 1 if n == 0 else odd(n - 1)
def odd(n):
    print(end="o")
    return 0 if n == 0 else even(n - 1)
class Board:
    def walk(self, n):
        self.at = n
        if n: self.walk(n - 1)
def quit(n):
    if n == 0:
        print(end="q")
        sys.exit()
    quit(n - 1)
def main():
    seen, total = [0, 0], 0
    def mark(n):
        seen[n] = 1
        if n: mark(n - 1)
    def add(n):
        nonlocal total
        total += n
        if n > 1: add(n - 1)
    sum = lambda n: n and n + sum(n - 1)
    even(2); mark(1); sum(1); add(2); Board().walk(0); quit(1)
threading.Thread(target=main).start()
"#;
    let calls = outline(&traced("a.py", source));
    assert_eq!(calls[..9], CALLS);
    assert!(calls[9].starts_with("1 walk(") && calls[9].ends_with("self.at: – → 0"), "{calls:?}");
    assert_eq!(calls[10..], ["1 quit(1) unfinished", "2 quit(0) \"q\" unfinished"]);
}

#[test]
fn javascript() {
    needs!("node");
    let source = r#"'use strict'
        const print = (text) => process.stdout.write(text)
        function even(n) { print("e"); if (n === 0) return 1; return odd(n - 1) }
        const odd = function (n) { print("o"); return n === 0 ? 0 : even(n - 1) }
        class Board { at = 5; walk(n) { this.at = n; if (n) this.walk(n - 1) } }
        function quit(n) { if (n === 0) { print("q"); process.exit() } quit(n - 1) }
        function main() {
            const seen = [0, 0]
            let total = 0
            function mark(n) { seen[n] = 1; if (!n) return
                mark(n - 1) }
            const sum = n => n && n + sum(n - 1)
            const add = (n) => { total += n; if (n > 1) add(n - 1) }
            even(2); mark(1); sum(1); add(2); new Board().walk(0); quit(1)
        }
        main()"#;
    let more = ["1 walk(0) this.at: 5 → 0", "1 quit(1) unfinished", "2 quit(0) \"q\" unfinished"];
    assert_eq!(outline(&traced("a.js", source)), [&CALLS[..], &more].concat());
}

#[test]
fn a_set_that_is_only_reordered_is_not_changed() {
    needs!("python3");
    let source = "seen = {0, 8}
def go(n):
    seen.clear(); seen.update([0, 8] if n else [8, 0])
    if n: go(n - 1)
go(1)";
    assert_eq!(outline(&traced("a.py", source)), ["1 go(1)", "2 go(0)"]);
}

/// With Korean names and CRLF, as UTF-8 with a BOM and as CP949.
fn assert_saved_on_windows(name: &str, source: &str) {
    let source = source.replace('\n', "\r\n");
    for saved in [format!("\u{feff}{source}").into_bytes(), cp949(&source)] {
        let report = traced(name, saved);
        assert_eq!(outline(&report), ["1 세기(1) 횟수: 0 → 2", "2 세기(0) 횟수: 1 → 2"]);
        assert_eq!(report["functions"][0]["line"], 3);
    }
}

#[test]
fn cpp_saved_on_windows() {
    needs!("g++");
    assert_saved_on_windows(
        "풀이.cpp",
        "#include <cstdio>\nint 횟수; // 설명\nvoid 세기(int 수) { 횟수++; if (수) 세기(수 - 1); }\nint main() { 세기(1); }",
    );
}

#[test]
fn java_saved_on_windows() {
    needs!("javac");
    assert_saved_on_windows(
        "풀이.java",
        "public class Main {\nstatic int 횟수;\nstatic void 세기(int 수) { 횟수++; if (수 > 0) 세기(수 - 1); }\npublic static void main(String[] a) { 세기(1); } } // 끝",
    );
}

#[test]
fn scripts_saved_on_windows() {
    needs!("python3", "node");
    assert_saved_on_windows(
        "풀이.py",
        "# 설명\n횟수 = 0\ndef 세기(수):\n    global 횟수\n    횟수 += 1\n    if 수: 세기(수 - 1)\n세기(1)",
    );
    assert_saved_on_windows(
        "풀이.js",
        "// 설명\nlet 횟수 = 0;\nfunction 세기(수) { 횟수++; if (수) 세기(수 - 1); }\n세기(1);",
    );
}

#[test]
fn a_copy_that_prints_in_another_order_gives_less_detail() {
    needs!("g++");
    // Following the output flushes both buffers, which changes how they interleave.
    let source = r#"#include <cstdio>
        #include <iostream>
        void f(int n) { std::cout << n; printf("x"); if (n) f(n - 1); }
        int main() { std::ios::sync_with_stdio(false); f(2); }"#;
    let report = traced("a.cpp", source);
    assert_eq!(outline(&report), ["1 f(2)", "2 f(1)", "3 f(0)"]);
    assert_note(&report, "only calls and their arguments");
}

#[test]
fn a_copy_that_does_not_compile_gives_less_detail() {
    needs!("g++");
    let source = "struct Count { int n; Count(int n) : n(n) {} Count(const Count&) = delete; };
        Count f(int n) { if (n) f(n - 1); return Count(n); }
        int main() { f(1); }";
    let report = traced("a.cpp", source);
    assert_eq!(outline(&report), ["1 f(1)", "2 f(0)"]);
    assert_eq!(report["detail"], "arguments");
}
