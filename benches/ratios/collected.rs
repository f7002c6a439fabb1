//! What a collected problem's drawn cases cost, the first time and later.

use crate::edits::wait_for_background_work;
use crate::measure::{Bench, Cost, Target::AtMost, in_turns, ratio};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, thread};
use walkdir::WalkDir;

const SUM: &str = "input()\nprint(sum(map(int, input().split())))\n";
/// A clone of testcase-ac. Nothing else has the real testlib, which is most of the work.
const CLONE: &str = "OJKIT_BENCH_COLLECTION";
const NEW_PROBLEMS: usize = 11;
/// The first problems also leave testlib and the standard headers to be precompiled.
const WARMING_PROBLEMS: usize = 3;

pub fn drawn(bench: &Bench) {
    later_judgements(bench);
    match env::var_os(CLONE) {
        Some(clone) => first_judgements(bench, &fs::canonicalize(clone).unwrap()),
        None => println!("To time first judgements too, set {CLONE} to a clone of testcase-ac."),
    }
}

fn later_judgements(bench: &Bench) {
    let problem = "clone/testcase/boj/1234";
    bench.write(
        "clone/third_party/testlib/testlib.h",
        include_str!("../../tests/fixtures/drawn/testlib.hpp"),
    );
    bench.write(
        &format!("{problem}/validator.cpp"),
        include_str!("../../tests/fixtures/broken/validator.cpp"),
    );
    for (name, text) in [("correct.py", SUM), ("sample_1.in", "1\n2\n"), ("sample_1.out", "2\n")] {
        bench.write(&format!("{problem}/{name}"), text);
    }
    bench.write("1234.py", SUM);
    bench.write("1234.c", include_str!("../programs/total.c"));
    let in_c = bench.compile("benches/programs/total.c");
    // A launcher on PATH may be a slow script.
    bench.run(&mut bench.command("python3", "-c 'import sys; print(sys.executable)'"), 0);
    let python = PathBuf::from(bench.printed().trim());
    for (file, program, args) in [("1234.c", in_c, ""), ("1234.py", python, "1234.py")] {
        let judge = || bench.ojkit(&format!("test {file} --kit clone -j1"), 0);
        judge();
        let files = WalkDir::new(bench.path("home")).into_iter().map(|it| it.unwrap().into_path());
        let is_drawn = |path: &PathBuf| path.iter().any(|part| part == "drawn");
        let inputs = Vec::from_iter(
            files.filter(is_drawn).filter(|it| it.extension() == Some("in".as_ref())),
        );
        let own_runs = || {
            let began = Instant::now();
            for input in &inputs {
                bench.run(bench.command(&program, args).stdin(File::open(input).unwrap()), 0);
            }
            Cost::since(began)
        };
        let [judged, alone] = in_turns(3, [&judge, &own_runs]);
        let work = format!("{file} on {} drawn cases: test / its own runs", inputs.len());
        ratio(&work, &judged, &alone, |cost| cost.wall, AtMost(1.5));
    }
}

/// The yardstick draws nothing: it compiles the generator and the reference, and then judges the
/// solution on that generator's cases.
fn first_judgements(bench: &Bench, clone: &Path) {
    let folders = fs::read_dir(clone.join("testcase/boj")).unwrap().map(|it| it.unwrap().path());
    let mut problems = Vec::from_iter(folders.filter_map(CppProblem::in_folder));
    problems.sort_by_key(|problem| problem.number);
    let (mut judged, mut undrawn) = (Vec::new(), Vec::new());
    for problem in problems.iter().step_by(problems.len() / (WARMING_PROBLEMS + NEW_PROBLEMS)) {
        let Some(whole) = problem.judge(bench, clone, &[]) else { continue };
        let generator = problem.generator.file_stem().unwrap().to_str().unwrap();
        if let Some(fixed) = problem.judge(bench, clone, &["--case", generator]) {
            judged.push(whole);
            undrawn.push(Cost { wall: fixed.wall + problem.compile(bench, clone).wall, ..fixed });
        }
    }
    let [judged, undrawn] = [&judged, &undrawn].map(|costs| &costs[WARMING_PROBLEMS..]);
    let work = format!("{} new problems: test / without drawn cases", judged.len());
    ratio(&work, judged, undrawn, |cost| cost.wall, AtMost(1.0));
}

struct CppProblem {
    number: u32,
    generator: PathBuf,
    reference: PathBuf,
}

impl CppProblem {
    fn in_folder(folder: PathBuf) -> Option<Self> {
        let first = |prefix: &str| {
            let files = fs::read_dir(&folder).ok()?.map(|it| it.unwrap().path());
            let is_named =
                |it: &PathBuf| it.file_name().unwrap().to_string_lossy().starts_with(prefix);
            files.filter(is_named).min().filter(|it| it.extension() == Some("cpp".as_ref()))
        };
        first("validator")?;
        let number = folder.file_name()?.to_str()?.parse().ok()?;
        Some(Self { number, generator: first("generator")?, reference: first("correct")? })
    }

    /// The reference stands in for a solution. `None` unless it is accepted.
    fn judge(&self, bench: &Bench, clone: &Path, flags: &[&str]) -> Option<Cost> {
        let mut test = bench.command(env!("CARGO_BIN_EXE_ojkit"), "test a.cpp --kit");
        test.arg(clone).args(["-p", &self.number.to_string()]).args(flags);
        let began =
            bench.edit("a.cpp", &String::from_utf8_lossy(&fs::read(&self.reference).unwrap()));
        let cost = test.output().unwrap().status.success().then(|| Cost::since(began));
        wait_for_background_work(bench);
        cost
    }

    fn compile(&self, bench: &Bench, clone: &Path) -> Cost {
        let compile = |source: &Path, flags: &str| {
            let mut command = bench.command("g++", &format!("-w -static {flags} -I"));
            command.arg(clone.join("third_party/testlib")).arg(source);
            assert!(command.status().unwrap().success(), "{command:?}");
        };
        let began = Instant::now();
        thread::scope(|scope| {
            scope.spawn(|| {
                compile(&self.generator, "-std=gnu++2b -Og -fwhole-program -o generator")
            });
            compile(&self.reference, "-std=gnu++17 -O2 -o reference");
        });
        Cost::since(began)
    }
}
