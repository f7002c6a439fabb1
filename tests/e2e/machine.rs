//! The machine's trouble is never the solution's verdict, and leaves no file half written.

use crate::load::{beside_busy_loops, can_see_waits_for_a_core};
use crate::support::{Desk, Outcome, PYTHON_DOUBLE, eventually, required};
use std::fs;
use std::process::Stdio;

/// Runs a script with a small disk of its own at `$DISK`. `None` where that cannot be had.
fn with_disk(desk: &Desk, options: &str, text: &str) -> Option<Outcome> {
    let mount =
        format!("DISK=\"$PWD/disk\"; mkdir -p disk && mount -t tmpfs -o {options} small disk");
    let shell = "unshare -rm sh -c";
    let can_mount = which::which("unshare").is_ok() && desk.script(shell, &mount).code == Some(0);
    required("user namespaces, for a small disk of its own", can_mount)
        .then(|| desk.script(shell, &format!("{mount} || exit; {text}")))
}

const FILL: &str = "head -c 2000000 /dev/zero >\"$DISK/.filler\" 2>/dev/null";

#[test]
fn an_interactor_that_waits_for_a_core_does_not_make_the_solution_idle() {
    needs!("python3", "taskset");
    if !can_see_waits_for_a_core() {
        return;
    }
    let desk = Desk::with_case();
    let interactor = "import sys, time
while time.process_time() < 0.5:
    pass
print(21, flush=True)
sys.exit(input() != '42')
";
    desk.write("a.py", PYTHON_DOUBLE).write("asks.py", interactor);
    let core = rustix::thread::sched_getcpu();
    let line = format!(
        "taskset -c {core} \"$OJKIT\" test a.py -d cases --interactor asks.py -t 0.3 --format json"
    );
    beside_busy_loops(6, Some(core), || desk.script("sh -c", &line)).is("AC");
}

#[test]
fn an_interactor_that_ends_with_much_unread_holds_nothing_up() {
    needs!("python3");
    let desk = Desk::with_case();
    desk.write("a.py", "print('x' * 1000000)\nraise SystemExit(1)\n").write("ends.py", "pass\n");
    desk.json("test a.py -d cases --interactor ends.py").is("RE");
}

#[test]
fn sigxcpu_within_the_time_limit_is_not_tle() {
    needs!("python3");
    let desk = Desk::with_case();
    desk.write("a.py", "import signal\nsignal.raise_signal(signal.SIGXCPU)\n");
    desk.json("test a.py -d cases").is("JE").says("within its time limit");
}

#[test]
fn a_cache_or_scratch_folder_deleted_during_a_run_is_je_and_not_history() {
    needs!("python3");
    for deletes_cache in [true, false] {
        let desk = Desk::new();
        desk.case("p/1", "21", "42").case("p/2", "21", "42");
        desk.write("p/problem.toml", "version = 1\ntitle = \"Double\"\ntime_limit = \"20s\"\n");
        // Waits for the deletion, and then needs both its own source and its working folder.
        let go = desk.path("go").display().to_string();
        let waits = format!(
            "import os, time\nwhile not os.path.exists({go:?}):\n    time.sleep(0.01)\nopen(__file__), os.getcwd()\n"
        );
        desk.write("a.py", waits + PYTHON_DOUBLE);
        let mut ojkit = desk.command("test a.py -p p -j1 --format json");
        let ojkit = ojkit.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let is_running = || {
            let mut processes = fs::read_dir("/proc").unwrap().flatten();
            processes.any(|process| {
                let folder = fs::read_link(process.path().join("cwd")).unwrap_or_default();
                folder.starts_with(desk.temp()) && folder.ends_with("run")
            })
        };
        eventually("the solution runs", is_running);
        let doomed = if deletes_cache { desk.home().join("cache") } else { desk.temp() };
        fs::remove_dir_all(doomed).unwrap();
        desk.write("go", "");
        let ended = ojkit.wait_with_output().unwrap();
        let said = String::from_utf8([ended.stdout, ended.stderr].concat()).unwrap();
        assert!(ended.status.code() == Some(2) && said.contains("were deleted"), "{said}");
        assert!(!desk.history().exists());
    }
}

#[test]
fn a_cache_on_a_full_or_noexec_disk_is_done_without() {
    needs!("gcc");
    let desk = Desk::with_case();
    desk.fixture("right/double.c", "a.c");
    let judge = "OJKIT_HOME=\"$DISK\" \"$OJKIT\" test a.c -d cases --format json";
    for (options, preparation) in
        [("size=1m", FILL), ("size=100k", "true"), ("size=1g,noexec", "true")]
    {
        let Some(outcome) = with_disk(&desk, options, &format!("{preparation}; {judge}")) else {
            return;
        };
        outcome.is("AC");
    }
}

#[test]
fn a_full_disk_is_je_never_wa_or_ole() {
    needs!("gcc");
    let desk = Desk::new();
    let lines = "the same line again, and again, and again, and again\n".repeat(50_000);
    desk.case("cases/1", "", &lines).case("cases/2", "", &lines).case("cases/3", "", &lines);
    desk.write(
        "a.c",
        include_str!("../fixtures/broken/floods_stdout.c").replace("5000000", "50000"),
    );
    desk.json("test a.c -d cases").is("AC");
    let text = "TMPDIR=\"$DISK\" \"$OJKIT\" test a.c -d cases -j2 --format json";
    let Some(outcome) = with_disk(&desk, "size=1m", text) else { return };
    assert_eq!(outcome.is("JE").says("no space is left").cases("verdict"), ["JE"; 3]);
}

#[test]
fn a_full_disk_leaves_no_file_behind() {
    needs!("python3");
    let desk = Desk::with_case();
    desk.write("right.py", PYTHON_DOUBLE).write("wrong.py", "print(0)\n");
    for line in [
        "new 9663 --lang python",
        "stress ../wrong.py --reference ../right.py --shape n:1..3 --save .",
        "generate 9663 --out .",
        "trace 4 --html page.html",
    ] {
        let text = format!("{FILL}; cd disk; \"$OJKIT\" {line} >&2; find . -type f");
        let Some(outcome) = with_disk(&desk, "size=1m", &text) else { return };
        assert_eq!(outcome.warns("No space left").stdout, "./.filler\n", "{line}");
    }
}

#[test]
fn a_low_file_size_limit_is_named_and_leaves_no_file_behind() {
    needs!("gcc");
    let desk = Desk::with_case();
    desk.fixture("right/double.c", "a.c");
    for (blocks, line) in
        [(10, "test a.c -d cases"), (10, "test a.c -p 9663"), (0, "new 9663 --lang c")]
    {
        let text = format!("ulimit -f {blocks}; exec \"$OJKIT\" {line}");
        desk.script("sh -c", &text).refuses("ulimit -f");
    }
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 2);
    assert!(!desk.history().exists());
}

#[test]
fn a_low_memory_limit_of_the_shell_is_je() {
    needs!("python3");
    let desk = Desk::with_case();
    desk.write("a.py", format!("untouched = bytes(3 << 30)\n{PYTHON_DOUBLE}"));
    let text = "ulimit -v 2000000; exec \"$OJKIT\" test a.py -d cases --format json";
    desk.script("sh -c", text).is("JE").says("ulimit -v");
}

#[test]
fn an_empty_tmpdir_counts_as_unset() {
    needs!("gcc");
    let desk = Desk::with_case();
    let mut ojkit =
        desk.fixture("right/double.c", "a.c").command("test a.c -d cases --format json");
    Outcome::of(ojkit.env("TMPDIR", "")).is("AC");
}

#[test]
fn a_judge_program_that_floods_or_hangs_is_stopped_at_a_stated_limit() {
    needs!("python3");
    let desk = Desk::new();
    desk.write("a.py", PYTHON_DOUBLE)
        .write("floods.py", "for _ in range(300):\n    print('1' * (1 << 20))\n")
        .write(
            "hangs.py",
            "import sys, time\ntime.sleep(0 if sys.argv[1:] == ['1'] else 25)\nprint(1)\n",
        );
    let stress = |flags: &str| desk.json(&format!("stress a.py --seed 1 {flags}"));
    stress("--reference a.py --generator floods.py -j1").exits(2).says("at most 256 MB");
    stress("--reference floods.py --shape n:1..3 -j1").exits(2).says("at most 256 MB");
    // The generator hangs only on its second seed.
    stress("--reference a.py --generator hangs.py --duration 1 -j2").exits(2).says("it may take 5");
    stress("--reference hangs.py --shape n:1..3 --duration 1").exits(2).says("it may take 5");
    stress("--reference a.py --validator hangs.py --shape n:1..3 --duration 1")
        .refuses("it may take 5");
}
