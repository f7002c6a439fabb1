//! What judging costs on top of running the program.

use crate::measure::{Bench, Target::*, in_turns, median, peak_megabytes, ratio, row};
use std::fs;

const DOUBLE: &str = "tests/fixtures/right/double.c";

pub fn write_cases(bench: &Bench, folder: &str, count: usize) -> Vec<String> {
    let write = |number: usize| {
        bench.write(&format!("{folder}/{number}.in"), &format!("{number}\n"));
        bench.write(&format!("{folder}/{number}.out"), &format!("{}\n", 2 * number));
        format!("{folder}/{number}.in")
    };
    (0..count).map(write).collect()
}

pub fn tiny_cases(bench: &Bench) {
    let spawn_floor = bench.compile("benches/programs/spawn_floor.c");
    bench.compile(DOUBLE);
    let inputs = write_cases(bench, "few", 1000);
    write_cases(bench, "many", 10_000);
    let floor = || bench.run(bench.command(&spawn_floor, "./double").args(&inputs), 0);
    let judge = |flags: &str| bench.ojkit(&format!("test ./double {flags}"), 0);

    let [bare, one, two] = in_turns(15, [&floor, &|| judge("-d few -j1"), &|| judge("-d few -j2")]);
    ratio("1,000 tiny cases: ojkit -j1 / spawn_floor", &one, &bare, |cost| cost.wall, AtMost(1.3));
    ratio("1,000 tiny cases: ojkit -j2 / spawn_floor", &two, &bare, |cost| cost.wall, AtMost(0.75));

    if let Ok(toster) = which::which("toster") {
        let peer = || {
            bench.run(bench.command(&toster, "--io few ./double").env("RAYON_NUM_THREADS", "1"), 0)
        };
        let [bare, peer] = in_turns(15, [&floor, &peer]);
        ratio("1,000 tiny cases: toster / spawn_floor", &peer, &bare, |cost| cost.wall, None);
    }

    let [few, many] = in_turns(5, [&|| judge("-d few -j1"), &|| judge("-d many -j1")]);
    ratio("10,000 cases / 1,000 cases", &many, &few, |cost| cost.wall, AtMost(11.0));
}

pub fn large_output(bench: &Bench) {
    let printer = bench.compile("benches/programs/print_lines.c");
    bench.run_on(&mut bench.command(&printer, ""), "same");
    fs::create_dir(bench.path("large")).unwrap();
    fs::rename(bench.path("stdout"), bench.path("large/1.out")).unwrap();
    // The yardstick always compares equal files: `cmp` would stop at the first trailing space.
    let yardstick = || {
        let _ = fs::remove_file(bench.path("file"));
        bench.run_on(
            &mut bench.command("sh", "-c './print_lines > file; cmp file large/1.out'"),
            "same",
        )
    };
    let mut megabytes: f64 = 0.0;
    for (work, style, flags, code, most) in [
        ("equal", "same", "", 0, 2.0),
        ("one wrong byte", "wrong", "", 1, 2.0),
        ("spaces at line ends", "spaced", "", 0, 5.0),
        ("spaces at line ends, tokens", "spaced", "--compare tokens", 0, 5.0),
    ] {
        bench.write("large/1.in", &format!("{style}\n"));
        let [bare, ours] = in_turns(
            9,
            [&yardstick, &|| bench.ojkit(&format!("test ./print_lines -d large {flags}"), code)],
        );
        assert_eq!(bench.printed().contains("first difference"), code == 1);
        ratio(
            &format!("100 MB, {work}: ojkit / cmp"),
            &ours,
            &bare,
            |cost| cost.wall,
            AtMost(most),
        );
        megabytes = megabytes.max(peak_megabytes(&ours));
    }
    row("100 MB: ojkit's memory", megabytes, "MB", AtMost(32.0), "");
}

pub fn start_up(bench: &Bench) {
    bench.write("queen.cpp", include_str!("../../tests/fixtures/right/queen.cpp"));
    bench.write("one/1.in", "4\n");
    bench.write("one/1.out", "2\n");
    for flags in ["-d one", "-p 9663 --case sample/1"] {
        let [costs] = in_turns(51, [&|| bench.ojkit(&format!("test queen.cpp {flags}"), 0)]);
        let wall = median(costs.iter().map(|cost| cost.wall));
        row(&format!("One case, already compiled ({flags})"), 1e3 * wall, "ms", AtMost(15.0), "");
    }
}

pub fn scan(bench: &Bench) {
    for number in 40_000..45_000 {
        for file in ["a.py", "Main.java"] {
            bench.write(&format!("repo/{}/BOJ_{number}/{file}", number / 100), "");
        }
    }
    bench.write("repo/9663.cpp", include_str!("../../tests/fixtures/right/queen.cpp"));
    let [costs] = in_turns(5, [&|| bench.ojkit("test repo --case sample", 0)]);
    assert!(bench.printed().contains("10000 skipped"));
    let wall = median(costs.iter().map(|cost| cost.wall));
    row("Scanning 10,000 sources in 5,000 folders", wall, "s", AtMost(1.0), "");
}
