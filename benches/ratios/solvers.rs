//! The solution binaries.

use crate::measure::Target::{self, AtLeast, AtMost};
use crate::measure::{Bench, in_turns, peak_megabytes, ratio, row};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

const RELEASED_COMMIT: &str = "2a698887ad8c28139aee92a4384fb010c1035f12";
/// The released counter needs none of the rest of ojkit, which takes minutes to build.
const RELEASED_FILES: &str = "Cargo.lock src/queens src/bin/nqueens-count.rs";
const RELEASED_MANIFEST: &str = r#"
[package]
name = "ojkit"
version = "0.1.0"
edition = "2024"

[dependencies]
clap = { version = "4", features = ["derive"] }

[workspace]
"#;

/// From OEIS A000170.
const COUNTS: [(u32, &str); 3] = [(16, "14772512"), (17, "95815104"), (18, "666090624")];

pub fn count(bench: &Bench) {
    let textbook = bench.compile("benches/programs/textbook_count.c");
    let ours = Path::new(env!("CARGO_BIN_EXE_nqueens-count"));
    let count = |program: &Path, flags: &str, (n, known): (u32, &str)| {
        let cost = bench.run_on(&mut bench.command(program, flags), &n.to_string());
        assert_eq!(bench.printed().trim(), known, "{} {flags}, N={n}", program.display());
        cost
    };
    let [n16, n17, n18] = COUNTS;

    let [plain, vector, portable] = in_turns(
        5,
        [&|| count(&textbook, "", n16), &|| count(ours, "", n16), &|| {
            count(ours, "--portable", n16)
        }],
    );
    ratio("Count N=16, CPU time: textbook / ours", &plain, &vector, |cost| cost.cpu, AtLeast(50.0));
    ratio(
        "Count N=16, CPU time: textbook / portable",
        &plain,
        &portable,
        |cost| cost.cpu,
        AtLeast(10.0),
    );

    let [plain, vector] = in_turns(3, [&|| count(&textbook, "", n17), &|| count(ours, "", n17)]);
    ratio(
        "Count N=17, CPU time: textbook / ours",
        &plain,
        &vector,
        |cost| cost.cpu,
        AtLeast(100.0),
    );

    let released = released_counter(bench);
    for (rounds, board) in [(21, n16), (11, n17)] {
        let work = |name: &str| format!("Count N={}, CPU time: released / {name}", board.0);
        let Some(released) = &released else {
            println!("{:58} skipped: git cannot read commit {RELEASED_COMMIT:.7}", work("ours"));
            continue;
        };
        let [before, best, no_avx512] = in_turns(
            rounds,
            [&|| count(released, "", board), &|| count(ours, "", board), &|| {
                count(ours, "--no-avx512", board)
            }],
        );
        ratio(&work("ours"), &before, &best, |cost| cost.cpu, AtLeast(1.3));
        ratio(&work("ours without AVX-512"), &before, &no_avx512, |cost| cost.cpu, Target::None);
        let [before, portable] = in_turns(
            5,
            [&|| count(released, "--portable", board), &|| count(ours, "--portable", board)],
        );
        ratio(&work("ours, both portable"), &before, &portable, |cost| cost.cpu, Target::None);
    }

    let [one, two] =
        in_turns(5, [&|| count(ours, "--threads 1", n18), &|| count(ours, "--threads 2", n18)]);
    ratio("Count N=18: 1 thread / 2 threads", &one, &two, |cost| cost.wall, AtLeast(1.7));
    row("Count N=18, 2 threads: memory", peak_megabytes(&two), "MB", AtMost(256.0), "");
}

/// Builds the released `nqueens-count` from git history, once. `None` without that history.
fn released_counter(bench: &Bench) -> Option<PathBuf> {
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join(RELEASED_COMMIT);
    let program = package.join("target/release/nqueens-count");
    if program.exists() {
        return Some(program);
    }
    let mut git = bench.command("git", &format!("archive {RELEASED_COMMIT} {RELEASED_FILES}"));
    let archive = git.current_dir(env!("CARGO_MANIFEST_DIR")).output().ok()?;
    if !archive.status.success() {
        return None;
    }
    fs::write(bench.path("released.tar"), archive.stdout).unwrap();
    fs::create_dir_all(&package).unwrap();
    bench.run(bench.command("tar", "-xf released.tar -C").arg(&package), 0);
    fs::write(package.join("Cargo.toml"), RELEASED_MANIFEST).unwrap();
    fs::write(package.join("src/lib.rs"), "pub mod queens;\n").unwrap();
    let mut cargo = bench.command(env!("CARGO"), "build --release --quiet --target-dir target");
    bench.run(cargo.current_dir(&package), 0);
    Some(program)
}

pub fn one(bench: &Bench) {
    let timed = (4..=500).map(|n| {
        let cost =
            bench.run_on(&mut bench.command(env!("CARGO_BIN_EXE_nqueens-one"), ""), &n.to_string());
        assert!(is_placement(&bench.printed(), n), "N={n}");
        (cost.wall, n)
    });
    let (slowest, n) = timed.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    row(
        "One placement, N=4..500: the slowest",
        1e3 * slowest,
        "ms",
        AtMost(1000.0),
        &format!("N={n}"),
    );
}

fn is_placement(board: &str, n: usize) -> bool {
    let mut lines_held = HashSet::new();
    for (row, cells) in board.lines().enumerate() {
        for (column, _) in cells.split(' ').enumerate().filter(|(_, cell)| *cell == "1") {
            let lines = [row, column, row + column, n + row - column];
            if row.max(column) >= n
                || !lines.into_iter().enumerate().all(|line| lines_held.insert(line))
            {
                return false;
            }
        }
    }
    lines_held.len() == 4 * n
}
