//! Warm runtimes: `stress` must find with them exactly what it finds with fresh processes.

use crate::support::{Desk, Outcome};
use serde_json::Value;

const INPUTS: u64 = 70;
/// A sample seldom falls on it, so the warm run must notice that something is wrong.
const BAD: u64 = 45;

fn java(body: &str) -> String {
    format!(
        "import java.io.*; import java.util.*;
        public class Main {{
            static int calls;
            static long read() {{ return new Scanner(System.in).nextLong(); }}
            static long deep(long n) {{ return n == 0 ? 0 : 1 + deep(n - 1); }}
            public static void main(String[] args) throws Exception {{ {body} }}
        }}"
    )
}

fn node(body: &str) -> String {
    format!(
        "const fs = require('fs'), read = () => Number(fs.readFileSync('/dev/stdin'));
        const lines = () => require('readline').createInterface({{ input: process.stdin }});
        {body}"
    )
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.fixture("right/double.rs", "right.rs");
    desk
}

/// Tries the numbers from 1 to [`INPUTS`], in order. There is one more, so none is confirmed at the end.
fn stress(desk: &Desk, name: &str, source: &str, flags: &str) -> Outcome {
    let count = if flags.contains("--count") { String::new() } else { format!("--count {INPUTS}") };
    let search = format!("--shape n:1..{} --reference right.rs --duration 120 -j1", INPUTS + 1);
    desk.write(name, source).json(&format!("stress {name} {search} {count} {flags}"))
}

/// Returns how many inputs were only run warm.
#[track_caller]
fn assert_passes(desk: &Desk, name: &str, source: &str, flags: &str) -> u64 {
    let report = stress(desk, name, source, flags).exits(0).report();
    assert_eq!((&report["tried"], &report["exhaustive"]), (&INPUTS.into(), &false.into()));
    report["warm"].as_u64().unwrap()
}

#[track_caller]
fn assert_stays_warm(desk: &Desk, name: &str, source: &str) {
    // A busy machine may send a few inputs to a fresh process.
    assert!(assert_passes(desk, name, source, "") > INPUTS / 2, "{source}");
}

#[track_caller]
fn assert_caught(desk: &Desk, name: &str, source: &str, flags: &str, verdict: &str) {
    let found: Value = stress(desk, name, source, flags).exits(1).report()["counterexample"].take();
    assert_eq!([&found["input"], &found["verdict"]], [&format!("{BAD}\n"), verdict], "{source}");
}

#[test]
fn java_stays_warm_and_starts_each_input_afresh() {
    needs!("javac");
    let desk = desk();
    for body in [
        // Statics, closed streams, debug prints, and a file that must not be there yet.
        "BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
         BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
         out.write(2 * Long.parseLong(in.readLine()) + calls++ + \"\"); in.close(); out.close();
         System.err.println(\"debug\"); System.setIn(null);
         if (!new File(\"left\").createNewFile()) throw new Error();",
        "try { System.out.println(2 * read()); System.exit(0); } finally { System.out.println(1); }",
        "long n = new Scanner(new FileInputStream(FileDescriptor.in)).nextLong();
         new Thread(null, () -> System.out.println(2 * n + deep(100_000) - 100_000), \"\", 1 << 28).start();",
    ] {
        assert_stays_warm(&desk, "Main.java", &java(body));
    }
    desk.assert_nothing_left();
}

#[test]
fn java_fails_warm_where_it_fails_fresh() {
    needs!("javac");
    let desk = desk();
    for (mistake, verdict) in [
        // Leaving the block would flush the answer, but `exit` never leaves it.
        ("System.exit(0);", "WA"),
        ("out.flush(); System.exit(3);", "RE"),
        ("while (true) calls++;", "TLE"),
    ] {
        let body = format!(
            "try (PrintWriter out = new PrintWriter(System.out)) {{
                long n = read(); out.println(2 * n); if (n == {BAD}) {{ {mistake} }}
            }}"
        );
        assert_caught(&desk, "Main.java", &java(&body), "-t 1", verdict);
    }
    desk.assert_nothing_left();
}

#[test]
fn java_that_would_leave_something_behind_runs_fresh() {
    needs!("javac");
    let desk = desk();
    for leftover in [
        "if (System.setProperty(\"seen\", \"\") != null) throw new Error();",
        "new Timer(true).schedule(new TimerTask() { public void run() {} }, 60_000);",
    ] {
        let source = java(&format!("System.out.println(2 * read()); {leftover}"));
        let outcome = stress(&desk, "Main.java", &source, "--count 8");
        assert_eq!(outcome.exits(0).report()["warm"], 0, "{leftover}");
    }
}

#[cfg(unix)]
#[test]
fn python_stays_warm_and_starts_each_input_afresh() {
    needs!("python3", "pypy3");
    let desk = desk();
    for source in [
        "import math, sys\nprint(2 * int(input()) + hasattr(math, 'seen'))\nmath.seen = 1\n\
         print('debug', file=sys.stderr)\nopen('left', 'x')",
        "out = open(1, 'w')\nif __name__ == '__main__': out.write(str(2 * int(open(0).read())))",
        "import io, os, sys\nclass Out(io.StringIO):\n def flush(self): os.write(1, self.getvalue().encode()); self.truncate(0)\n\
         sys.stdout = Out()\nprint(2 * int(input()))",
        "print(2 * int(open('/dev/stdin').read()))\nexit(0)\nprint(1)",
        "import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 26)\n\
         def deep(n): return n and 1 + deep(n - 1)\n\
         threading.Thread(target=lambda: print(2 * int(input()) + deep(5000) - 5000)).start()",
    ] {
        assert_stays_warm(&desk, "a.py", source);
    }
    assert!(assert_passes(&desk, "a.py", "print(2 * int(input()))", "--lang pypy") > INPUTS / 2);
    desk.assert_nothing_left();
}

#[test]
fn python_fails_warm_where_it_fails_fresh() {
    needs!("python3");
    let desk = desk();
    for (mistake, flags, verdict) in [
        ("exit(3)", "", "RE"),
        ("exit(0.0)", "", "RE"),
        ("(deep := lambda n: n and deep(n - 1))(1500)", "", "RE"),
        ("held = b'x' * (200 << 20)", "-m 32", "MLE"),
        ("__import__('time').sleep(60)", "-t 1", "TLE"),
    ] {
        let source = format!("n = int(input())\nprint(2 * n)\nif n == {BAD}: {mistake}");
        assert_caught(&desk, "a.py", &source, flags, verdict);
    }
    desk.assert_nothing_left();
}

#[cfg(unix)]
#[test]
fn python_meets_many_orders_of_a_set() {
    needs!("python3");
    // A string's hash decides its place in a set. Only warm runs record theirs.
    let source = "import sys\nn = int(input())\nis_warm = sys._getframe().f_back is not None\n\
        with open(SEEN, 'a') as seen: seen.write(f'{hash(\"a\")}\\n' * is_warm)\nprint(2 * n)";
    let desk = desk();
    let source = source.replace("SEEN", &format!("{:?}", desk.path("seen")));
    assert_passes(&desk, "a.py", &source, "--no-guard");
    let seen = desk.read("seen");
    assert!(seen.lines().collect::<std::collections::HashSet<_>>().len() > 3, "{seen}");
}

#[test]
fn a_program_that_cannot_run_warm_is_soon_left_to_fresh_processes() {
    needs!("node");
    let desk = desk();
    let log = format!("fs.appendFileSync({:?}, `${{{IS_WARM}}} `)", desk.path("log"));
    let source = node(&format!("{log}; require('child_process'); console.log(2 * read())"));
    stress(&desk, "a.js", &source, "--no-guard --count 12").exits(0);
    let log = desk.read("log");
    assert!(log.matches("true").count() <= 3 && log.matches("false").count() == 12, "{log}");
}

#[test]
fn node_stays_warm_and_starts_each_input_afresh() {
    needs!("node");
    let desk = desk();
    for body in [
        "const seen = globalThis.seen ?? [].seen ?? fs.seen ?? Buffer.seen ?? process.env.SEEN ?? 0;
         console.log(2 * read() + seen); console.error('debug');
         globalThis.seen = Array.prototype.seen = fs.seen = Buffer.seen = process.env.SEEN = 1;
         fs.writeFileSync('left', '', { flag: 'wx' });",
        "lines().on('line', (n) => { console.log(2 * n); process.exit(); }).on('close', () => console.log(1));
         setInterval(() => console.log(1), 60_000);",
        "(async () => { for await (const n of lines()) process.stdout.write(String(2 * n)); })();",
        "const deep = (n) => n && 1 + deep(n - 1);
         fs.writeSync(2, 'debug');
         fs.writeSync(1, String(2 * fs.readFileSync(0) + deep(50_000) - 50_000));",
    ] {
        assert_stays_warm(&desk, "a.js", &node(body));
    }
    desk.assert_nothing_left();
}

#[test]
fn node_fails_warm_where_it_fails_fresh() {
    needs!("node");
    let desk = desk();
    for (mistake, verdict) in [
        ("process.exitCode = 3", "RE"),
        ("Promise.reject(new Error())", "RE"),
        ("setTimeout(() => console.log(1), 5)", "WA"),
        ("for (;;);", "TLE"),
    ] {
        let body = format!("const n = read(); console.log(2 * n); if (n === {BAD}) {mistake}");
        assert_caught(&desk, "a.js", &node(&body), "-t 1", verdict);
    }
    desk.assert_nothing_left();
}

/// True only in a warm run, whose `process` is not the real one.
const IS_WARM: &str = "(process.constructor.name === 'Process')";

#[test]
fn a_failure_that_no_fresh_process_has_is_not_reported() {
    needs!("node");
    let desk = desk();
    let wrong_warm =
        node(&format!("const n = read(); console.log(2 * n + (n === {BAD} && {IS_WARM}))"));
    assert_eq!(assert_passes(&desk, "a.js", &wrong_warm, ""), 0);

    let as_reference =
        format!("stress right.rs --reference a.js --shape n:1..{INPUTS} --duration 120");
    assert_eq!(desk.json(&as_reference).exits(0).report()["exhaustive"], true);
}

#[test]
fn a_sample_that_differs_sends_the_search_back_to_its_start() {
    needs!("node");
    // Fresh, it is wrong on one input. On the later ones it is right, but prints differently.
    let body = format!(
        "const n = read();
         console.log({IS_WARM} || n < {BAD} ? 2 * n : n === {BAD} ? 0 : `${{2 * n}} `)"
    );
    assert_caught(&desk(), "a.js", &node(&body), "", "WA");
}

#[test]
fn every_valid_input_is_claimed_only_of_fresh_processes() {
    needs!("node");
    let desk = desk();
    let source =
        |bad| node(&format!("const n = read(); console.log(2 * n + (n === {bad} && !{IS_WARM}))"));
    desk.write("hides.js", source(11)).write("right.js", source(0));
    let stress = |programs| desk.json(&format!("stress {programs} --shape n:1..13 --duration 600"));
    for programs in ["hides.js --reference right.rs", "right.rs --reference hides.js"] {
        let report = stress(programs).exits(1).report();
        assert!(report["counterexample"]["input"] == "11\n" && report["tried"] == 11, "{report}");
    }
    let report = stress("right.js --reference right.rs").exits(0).report();
    assert!(report["exhaustive"] == true && report["tried"] == 13 && report["warm"] == 0);
}

#[test]
fn inputs_that_fresh_processes_had_no_time_for_are_not_claimed() {
    needs!("node");
    let desk = desk();
    let wait = format!("if (n === 3 && !{IS_WARM}) setTimeout(() => {{}}, 60_000)");
    desk.write("a.js", node(&format!("const n = read(); console.log(2 * n); {wait}")));
    let line = "stress a.js --reference right.rs --shape n:1..3 --duration 3 -t 50 -j1";
    assert_eq!(desk.json(line).exits(0).report()["exhaustive"], false);
}

#[test]
fn python_prints_warm_what_it_prints_as_it_ends() {
    needs!("python3");
    let desk = desk();
    for mistake in [
        "print(0); sys.stdout = open(1, 'w', closefd=False)",
        "Holder.out = open(1, 'w', closefd=False); Holder.out.write('0')",
        "last = Holder()",
    ] {
        let source = format!(
            "import sys\nclass Holder:\n def __del__(self): print(0)\n\
             n = int(input())\nif n == {BAD}: {mistake}\nprint(2 * n)"
        );
        assert_caught(&desk, "a.py", &source, "", "WA");
    }
}

#[test]
fn node_has_warm_the_classes_and_streams_that_it_has_fresh() {
    needs!("node");
    let desk = desk();
    for mistake in [
        "if (fs.readdirSync('.') instanceof Array) console.log(0)",
        "try { fs.readFileSync('none') } catch (it) { if (it instanceof Error) console.log(0) }",
        "if (process.pid) console.log(0)",
        "process.stdout = { write() {} }; process.stdout.write('0')",
    ] {
        let body =
            format!("const n = read(); console.log(2 * n); if (n === {BAD}) {{ {mistake} }}");
        assert_caught(&desk, "a.js", &node(&body), "", "WA");
    }
}

#[test]
fn a_change_to_one_of_nodes_prototypes_does_not_reach_the_next_input() {
    needs!("node");
    let desk = desk();
    for prototype in ["Buffer.prototype", "require('events').prototype", "fs.Stats.prototype"] {
        let body = format!(
            "const n = read(); if (n !== {BAD}) {prototype}.twice = (n) => 2 * n;
             console.log({prototype}.twice(n))"
        );
        assert_caught(&desk, "a.js", &node(&body), "", "RE");
    }
}

#[test]
fn java_loses_warm_the_streams_that_it_loses_fresh() {
    needs!("javac");
    let desk = desk();
    for mistake in [
        "System.out.close();",
        "if (Main.class.getClassLoader() == ClassLoader.getSystemClassLoader()) return;",
    ] {
        let body = format!(
            "long n = read(); if (n == {BAD}) {{ {mistake} }}
             new PrintStream(new FileOutputStream(FileDescriptor.out)).println(2 * n);"
        );
        assert_caught(&desk, "Main.java", &java(&body), "", "WA");
    }
}

#[test]
fn a_warm_generator_gets_its_seed() {
    needs!("python3", "node", "javac");
    let desk = desk();
    desk.write("a.py", format!("n = int(input())\nprint(2 * n + (n == {BAD}))"));
    desk.write("valid.py", "assert int(input()) > 0");
    for (name, source) in [
        ("gen.py", "import sys\nprint(sys.argv[1])".into()),
        ("gen.js", "console.log(process.argv[2])".into()),
        ("Gen.java", java("System.out.println(args[0]);")),
    ] {
        let makers = format!("--reference right.rs --generator {name} --validator valid.py");
        let outcome =
            desk.write(name, source).json(&format!("stress a.py {makers} --seed 1 --duration 120"));
        assert_eq!(outcome.exits(1).report()["tried"], BAD, "{name}");
    }
}

#[test]
fn with_fresh_nothing_runs_warm() {
    needs!("node");
    let source = node(&format!("console.log({IS_WARM} ? 0 : 2 * read())"));
    let outcome = stress(&desk(), "a.js", &source, "--fresh --count 5");
    assert_eq!(outcome.exits(0).report()["warm"], 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_warm_run_is_guarded() {
    needs!("python3");
    if !crate::support::required("Landlock 3 (Linux 6.2)", crate::guards::kernel_can_guard_writes())
    {
        return;
    }
    let desk = desk();
    let mine = desk.write("mine", "precious").path("mine");
    let source = format!("n = int(input())\nprint(2 * n)\nif n == {BAD}: open({mine:?}, 'w')");
    assert_caught(&desk, "a.py", &source, "", "RE");
    assert_eq!(desk.read("mine"), "precious");
}

#[cfg(target_os = "linux")]
#[test]
fn no_runtime_outlives_a_killed_search() {
    use crate::support::{Running, eventually};
    needs!("node");
    let desk = desk();
    desk.write("a.js", node("console.log(2 * read())"));
    let running = Running::start(
        &desk,
        "stress a.js --reference right.rs --shape n:1..99999999 --duration 60",
    );
    let is_resident = |entry: std::fs::DirEntry| {
        std::fs::read_link(entry.path().join("cwd")).is_ok_and(|folder| {
            folder.starts_with(desk.temp()) && folder.to_string_lossy().contains("resident")
        })
    };
    eventually("a runtime is warm", || {
        std::fs::read_dir("/proc").unwrap().flatten().any(is_resident)
    });
    drop(running);
    eventually("every process has ended", || desk.processes().is_empty());
}
