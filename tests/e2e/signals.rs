//! However ojkit is ended, nothing that it started goes on.

use crate::support::{Desk, eventually};
use rustix::process::{Pid, Signal, kill_process};
use std::process::{Child, Stdio};
use std::{fs, time::Duration};

fn start_sleepers(desk: &Desk) -> Child {
    desk.fixture("broken/sleeps_with_grandchild.c", "a.c");
    let ojkit = desk.command("test a.c -d cases -t 30").stdout(Stdio::null()).spawn().unwrap();
    let sleepers = || desk.processes().iter().filter(|name| *name == "main").count();
    eventually("the solution and its grandchild run", || sleepers() >= 2);
    ojkit
}

#[test]
fn ctrl_c_and_sigterm_exit_130_and_leave_nothing() {
    needs!("gcc");
    for signal in [Signal::INT, Signal::TERM] {
        let desk = Desk::with_case();
        let mut ojkit = start_sleepers(&desk);
        kill_process(Pid::from_child(&ojkit), signal).unwrap();
        assert_eq!(ojkit.wait().unwrap().code(), Some(130));
        desk.assert_nothing_left();
    }
}

#[test]
fn sigkill_leaves_no_process_and_the_next_run_clears_the_scratch_folder() {
    needs!("gcc");
    let desk = Desk::with_case();
    let mut ojkit = start_sleepers(&desk);
    desk.ojkit("list").exits(0);
    assert_eq!(fs::read_dir(desk.temp()).unwrap().count(), 1, "a live scratch folder must stay");
    ojkit.kill().unwrap();
    ojkit.wait().unwrap();
    eventually("its processes are gone", || desk.processes().is_empty());
    desk.ojkit("list").exits(0);
    desk.assert_nothing_left();
}

#[test]
fn a_signal_at_any_moment_leaves_nothing() {
    needs!("gcc");
    let desk = Desk::new();
    for number in 0..40 {
        desk.case(&format!("cases/{number}"), if number < 36 { "orphan" } else { "sleep" }, "42");
    }
    desk.fixture("broken/by_input.c", "a.c");
    // The first rounds land while it is compiling, and the later ones among the runs.
    for (round, signal) in
        (0..45).zip([Signal::KILL, Signal::TERM, Signal::INT].into_iter().cycle())
    {
        let mut ojkit =
            desk.command("test a.c -d cases -t 30 -j3").stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(round % 15 * 3));
        kill_process(Pid::from_child(&ojkit), signal).unwrap();
        ojkit.wait().unwrap();
        eventually("its processes are gone", || desk.processes().is_empty());
        if round == 14 {
            desk.json("test a.c -d cases --case 0").is("AC");
        }
    }
    desk.ojkit("list").exits(0);
    // A kill can also fall between making a folder and marking it, which leaves it empty for a minute.
    let files = walkdir::WalkDir::new(desk.temp()).min_depth(2).into_iter().flatten();
    assert_eq!(files.filter(|file| file.file_name() != ".new-owner").count(), 0);
}
