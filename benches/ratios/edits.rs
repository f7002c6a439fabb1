//! How long a learner waits for a verdict after saving a source.

use crate::measure::{Bench, Cost, Target, Target::*, in_turns, ratio};
use crate::runner::write_cases;
use std::time::Duration;
use std::{fs, thread};

const CPP_BODY: &str = "using namespace std;
int main() { vector<long> v(1); cin >> v[0]; sort(v.begin(), v.end()); cout << 2 * v[0]; }";
const JAVA: &str = "import java.io.*;
import java.util.*;
public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    List<Long> numbers = new ArrayList<>();
    numbers.add(Long.parseLong(in.readLine().trim()));
    System.out.println(2 * numbers.get(0));
  }
}";

struct Solution {
    kind: &'static str,
    file: &'static str,
    text: String,
    yardstick: &'static str,
    edit_target: Target,
    first_target: Target,
}

pub fn edit(bench: &Bench) {
    write_cases(bench, "one", 1);
    let solutions = [
        Solution {
            kind: "bits/stdc++.h",
            file: "a.cpp",
            text: format!("#include <bits/stdc++.h>\n{CPP_BODY}"),
            yardstick: "g++ -O2",
            edit_target: AtLeast(2.0),
            first_target: AtMost(1.2),
        },
        Solution {
            kind: "ordinary includes",
            file: "a.cpp",
            text: format!(
                "#include <iostream>\n#include <vector>\n#include <algorithm>\n{CPP_BODY}"
            ),
            yardstick: "g++ -O2",
            edit_target: AtLeast(1.5),
            first_target: None,
        },
        Solution {
            kind: "Java",
            file: "Main.java",
            text: JAVA.to_owned(),
            yardstick: "javac",
            edit_target: AtLeast(1.4),
            first_target: None,
        },
    ];
    for solution in solutions {
        measure(bench, solution);
    }
}

fn measure(bench: &Bench, solution: Solution) {
    let Solution { kind, file, text, yardstick, edit_target, first_target } = solution;
    let (compiler, flags) = yardstick.split_once(' ').unwrap_or((yardstick, ""));
    let plain = || bench.run(bench.command(compiler, flags).arg(file), 0);
    let judge_edit = || {
        bench.edit(file, &text);
        let cost = bench.ojkit(&format!("test {file} -d one"), 0);
        wait_for_background_work(bench);
        cost
    };
    let judge_first = || {
        let _ = fs::remove_dir_all(bench.path("home"));
        judge_edit()
    };
    let wall = |cost: &Cost| cost.wall;

    let [ours, theirs] = in_turns(7, [&judge_first, &plain]);
    let work = format!("First judgement, {kind}: ojkit / {yardstick}");
    ratio(&work, &ours, &theirs, wall, first_target);

    let [ours, theirs] = in_turns(15, [&judge_edit, &plain]);
    let work = format!("Judging an edit, {kind}: {yardstick} / ojkit");
    ratio(&work, &theirs, &ours, wall, edit_target);
}

/// The cache holds a request from the end of a command until its background process is done.
pub fn wait_for_background_work(bench: &Bench) {
    for _ in 0..6000 {
        if !bench.path("home/cache/background").exists() {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("the background process did not finish");
}
