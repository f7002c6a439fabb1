//! A busy machine changes no verdict.

use crate::support::{Desk, Outcome, required};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{thread, time::Instant};

/// Runs `work` beside this many busy loops, all on `core` if one is given.
pub fn beside_busy_loops<R>(loops: usize, core: Option<usize>, work: impl FnOnce() -> R) -> R {
    let (done, began) = (AtomicBool::new(false), Instant::now());
    thread::scope(|scope| {
        for _ in 0..loops {
            scope.spawn(|| {
                if let Some(core) = core {
                    let mut cores = rustix::thread::CpuSet::new();
                    cores.set(core);
                    rustix::thread::sched_setaffinity(None, &cores).unwrap();
                }
                while !done.load(Relaxed) && began.elapsed().as_secs() < 600 {
                    std::hint::spin_loop()
                }
            });
        }
        let result = work();
        done.store(true, Relaxed);
        result
    })
}

/// As [`required`].
pub fn can_see_waits_for_a_core() -> bool {
    required("/proc/PID/schedstat", std::path::Path::new("/proc/self/schedstat").exists())
}

/// Takes 4 s by the clock, whatever share of a core it gets. It sleeps if its input is 0, and else
/// stays ready to run but offers its core to others.
const TAKES_FOUR_SECONDS: &str = "fn main() {
    let is_ready = std::io::read_to_string(std::io::stdin()).unwrap().trim() != \"0\";
    let (began, length) = (std::time::Instant::now(), std::time::Duration::from_secs(4));
    while began.elapsed() < length {
        if is_ready { std::thread::yield_now() } else { std::thread::sleep(length) }
    }
    println!(\"42\");
}";

#[test]
fn waiting_for_a_core_is_not_idleness() {
    needs!("taskset");
    if !can_see_waits_for_a_core() {
        return;
    }
    let desk = Desk::new();
    desk.write("a.rs", TAKES_FOUR_SECONDS).case("sleeps/1", "0", "42").case("waits/1", "1", "42");
    Outcome::of(&mut desk.command_of("rustc", "a.rs")).exits(0);
    // A limit of 0.5 s allows 2 s by the clock. Only the solution is held to the busy core.
    let core = rustix::thread::sched_getcpu();
    let judge = |cases| desk.json(&format!("test -c 'taskset -c {core} ./a' -d {cases} -t 500ms"));
    judge("sleeps").is("TLE").says("idle or blocked");
    // Even if it never yielded, its fair share beside these would be half of the limit.
    beside_busy_loops(15, Some(core), || judge("waits")).is("AC");
}

#[test]
#[ignore = "takes a minute or two; see docs/safety.md"]
fn ten_thousand_mixed_runs_give_no_wrong_verdict_and_leave_nothing() {
    needs!("gcc");
    let desk = Desk::new();
    let common = [
        ("right", "AC"),
        ("wrong", "WA"),
        ("blank", "PE"),
        ("crash", "RE"),
        ("log", "AC"),
        ("litter", "AC"),
        ("orphan", "AC"),
    ];
    let costly = [
        ("work", "AC"),
        ("heap", "MLE"),
        ("flood", "OLE"),
        ("spin", "TLE"),
        ("child-spins", "TLE"),
        ("sleep", "TLE"),
    ];
    let plan: Vec<_> = (0..10_000)
        .map(|run| if run % 50 == 0 { costly[run / 50 % 6] } else { common[run % 7] })
        .collect();
    for (run, (deed, _)) in plan.iter().enumerate() {
        desk.case(&format!("cases/{run}"), deed, "42\n");
    }
    desk.fixture("broken/by_input.c", "a.c");
    // With so few descriptors to spare, even a slow leak would end in JE.
    let flags = "test a.c -d cases -j4 -t 300ms -m 32 --output-limit 1 --format json";
    let text = format!("ulimit -n 80 && exec \"$OJKIT\" {flags}");
    let verdicts = beside_busy_loops(4, None, || desk.script("sh -c", &text)).cases("verdict");
    let wrong: Vec<_> =
        plan.iter().zip(&verdicts).filter(|((_, right), verdict)| *verdict != right).collect();
    assert_eq!((verdicts.len(), wrong), (10_000, Vec::new()));
    desk.assert_nothing_left();
}
