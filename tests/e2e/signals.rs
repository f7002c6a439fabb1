//! However ojkit is ended, nothing that it started goes on.

use crate::support::{Desk, eventually};
use rustix::process::{Pid, Signal, kill_process};
use std::process::{Child, Stdio};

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
