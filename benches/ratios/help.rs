//! How long a learner waits for the help that goes beyond a verdict.

use crate::measure::{Bench, Cost, Target::*, in_turns, median, ratio, row};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Instant;

const SLIPS: [(&str, &str); 4] = [
    (
        "10870.java",
        "public class Main { public static void main(String[] args) {\nint n = new java.util.Scanner(System.in).nextInt(), a = 0, b = 1;\nfor (int i = 1; i < n; i++) { int c = a + b; a = b; b = c; }\nSystem.out.println(a); } }\n",
    ),
    (
        "10870.js",
        "const n = Number(require('fs').readFileSync(0, 'utf8'));\nlet a = 0, b = 1;\nfor (let i = 0; i <= n; i++) { [a, b] = [b, a + b]; }\nconsole.log(a);\n",
    ),
    (
        "10870.py",
        "n = int(input())\na, b = 0, 1\nfor _ in range(n - 1):\n    a, b = b, a + b\nprint(a)\n",
    ),
    (
        "10870.cpp",
        "#include <iostream>\nint main() { int n, a = 0, b = 1; std::cin >> n;\nfor (int i = 0; i <= n; i++) { int c = a + b; a = b; b = c; }\nstd::cout << a; }\n",
    ),
];
/// Leaves the milliseconds of a step back in the page's title.
const STEP_TIMER: &str = "const began = performance.now();
for (let turn = 0; turn < 100; turn++) {
  byId('back').click();
  document.body.getBoundingClientRect();
}
document.title = (performance.now() - began) / 100;";

pub fn why(bench: &Bench) {
    let mut ratios = Vec::new();
    for (file, source) in SLIPS {
        let first_finding = || {
            bench.edit(file, source);
            let mut command =
                bench.command(env!("CARGO_BIN_EXE_ojkit"), &format!("why {file} --format events"));
            let (began, mut child) =
                (Instant::now(), command.stdout(Stdio::piped()).spawn().unwrap());
            let mut lines =
                BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
            assert!(lines.any(|line| line.contains(r#""event":"finding""#)));
            let cost = Cost::since(began);
            lines.for_each(drop);
            child.wait().unwrap();
            cost
        };
        let verdict = || {
            bench.edit(file, source);
            bench.ojkit(&format!("test {file}"), 1)
        };
        let [found, judged] = in_turns(5, [&first_finding, &verdict]);
        let work = format!("{file}: why's first finding / test");
        ratio(&work, &found, &judged, |cost| cost.wall, None);
        ratios.extend(found.iter().zip(&judged).map(|(found, judged)| found.wall / judged.wall));
    }
    row("The median of all four", median(ratios.into_iter()), "×", AtMost(5.0), "");
}

pub fn steps_page(bench: &Bench) {
    let Ok(chromium) = which::which("chromium") else { return };
    let flags = "--headless --disable-gpu --disable-background-networking --disable-component-update --user-data-dir=profile --dump-dom";
    let write_page = |name: &str, turns: u32| {
        let program = format!("seen = [0] * 20\nfor i in range({turns}):\n    seen[i % 20] += 1\n");
        bench.write("a.py", &program);
        bench.write("input", "");
        bench.ojkit(&format!("trace a.py --input input --html {name} -t 60"), 0);
    };
    let open = |name: &str| {
        let mut browser = bench.command(&chromium, flags);
        browser
            .args(rustix::process::geteuid().is_root().then_some("--no-sandbox"))
            .stderr(Stdio::null());
        bench.run(browser.arg(format!("file://{}#step=999999", bench.path(name).display())), 0)
    };
    write_page("long.html", 99_999);
    write_page("short.html", 1);
    let [short, long] = in_turns(3, [&|| open("short.html"), &|| open("long.html")]);
    assert!(bench.printed().contains("Step 199,999 / 199,999"));
    let seconds = median(long.iter().zip(&short).map(|(long, short)| long.wall - short.wall));
    row("Opening a page of 200,000 steps, beyond an empty one", seconds, "s", AtMost(2.0), "");

    let page = fs::read_to_string(bench.path("long.html")).unwrap();
    bench.write(
        "timed.html",
        &page.replace("player.open();", &format!("player.open();{STEP_TIMER}")),
    );
    open("timed.html");
    let printed = bench.printed();
    let title = printed.split("<title>").nth(1).unwrap().split('<').next().unwrap();
    row("A step on that page, with its layout", title.parse().unwrap(), "ms", AtMost(50.0), "");
}
