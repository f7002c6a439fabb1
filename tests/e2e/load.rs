//! A busy machine changes no verdict.

use crate::support::{Desk, Outcome};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{thread, time::Instant};

/// Runs `work` beside this many busy loops, which inherit the calling thread's cores.
fn beside_busy_loops<R>(loops: usize, work: impl FnOnce() -> R) -> R {
    let (done, began) = (AtomicBool::new(false), Instant::now());
    thread::scope(|scope| {
        for _ in 0..loops {
            scope.spawn(|| {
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

#[test]
fn waiting_for_a_core_is_not_idleness() {
    needs!("gcc", "nice");
    let desk = Desk::with_case();
    desk.write("a.c", "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < 60000) {} puts(\"42\"); }");
    Outcome::of(&mut desk.command_of("gcc", "a.c")).exits(0);
    let mut one_core = rustix::thread::CpuSet::new();
    one_core.set(rustix::thread::sched_getcpu());
    rustix::thread::sched_setaffinity(None, &one_core).unwrap();
    // At this priority it gets about a seventieth of the core, so 60 ms of work outlasts the wall limit.
    let outcome =
        beside_busy_loops(1, || desk.json("test -c 'nice -19 ./a.out' -d cases -t 200ms"));
    assert!(
        outcome.is("AC").cases("wall_ms")[0].as_f64().unwrap() > 1400.0,
        "it was not kept waiting"
    );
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
    let mut ojkit = desk.command_of(
        "sh",
        &format!("-c 'ulimit -n 80 && exec \"$@\"' sh '{}' {flags}", env!("CARGO_BIN_EXE_ojkit")),
    );
    let verdicts = beside_busy_loops(4, || Outcome::of(&mut ojkit)).cases("verdict");
    let wrong: Vec<_> =
        plan.iter().zip(&verdicts).filter(|((_, right), verdict)| *verdict != right).collect();
    assert_eq!((verdicts.len(), wrong), (10_000, Vec::new()));
    desk.assert_nothing_left();
}
