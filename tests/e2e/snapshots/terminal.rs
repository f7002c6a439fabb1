//! What is left on the screen of a terminal 80 columns wide, once any progress bar has gone.

use super::{assert_in_both_languages, desk_with_several_solutions, masks};
use crate::support::Desk;
use std::os::fd::{FromRawFd, OwnedFd};
use std::process::Command;
use std::{fs::File, io::Read, ptr::null_mut};

const COLUMNS: u16 = 80;
/// Enough that nothing scrolls away.
const ROWS: u16 = 500;

/// Returns the end that a terminal reads, and the end that a program writes to.
pub fn open_pty() -> (File, OwnedFd) {
    let mut size = libc::winsize { ws_row: ROWS, ws_col: COLUMNS, ws_xpixel: 0, ws_ypixel: 0 };
    let (mut reader, mut writer) = (0, 0);
    // SAFETY: the pointers are null or to live locals, and nothing else owns the new descriptors.
    let ends = unsafe {
        let status = libc::openpty(&mut reader, &mut writer, null_mut(), null_mut(), &raw mut size);
        assert_eq!(status, 0, "no pty: {}", std::io::Error::last_os_error());
        [reader, writer].map(|end| OwnedFd::from_raw_fd(end))
    };
    // Unlike the originals, copies are not inherited by the programs that other tests start.
    let [reader, writer] = ends.map(|end| end.try_clone().unwrap());
    (reader.into(), writer)
}

/// All that it wrote, and its exit code.
pub fn printed_on_a_terminal(mut command: Command) -> (Vec<u8>, i32) {
    let (mut reader, writer) = open_pty();
    let mut ojkit = command
        .env("TERM", "xterm")
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    // It holds the writing end open.
    drop(command);
    let mut bytes = Vec::new();
    // Linux reports the end of a pty as an error.
    if let Err(error) = reader.read_to_end(&mut bytes) {
        assert_eq!(error.raw_os_error(), Some(libc::EIO));
    }
    (bytes, ojkit.wait().unwrap().code().unwrap())
}

fn screen_after(desk: &Desk, line: &str) -> String {
    let (bytes, code) = printed_on_a_terminal(desk.command(line));
    let mut terminal = vt100::Parser::new(ROWS.try_into().unwrap(), COLUMNS.try_into().unwrap(), 0);
    terminal.process(&bytes);
    let rows: Vec<_> =
        terminal.screen().rows(0, COLUMNS).map(|row| row.trim_end().to_owned()).collect();
    masks::paths(&format!("{}\n[exit code {code}]\n", rows.join("\n").trim_end()), desk)
}

fn assert_on_screen(name: &str, desk: &Desk, line: &str) {
    assert_in_both_languages(name, line, |line| screen_after(desk, line));
}

#[test]
fn a_failure_with_a_long_hint() {
    let desk = Desk::with_case();
    desk.write("a.rs", "fn main() { std::process::exit(1) }");
    assert_on_screen("terminal_failure", &desk, "test a.rs -d cases");
}

#[test]
fn tables() {
    let desk = desk_with_several_solutions();
    assert_on_screen("terminal_several_solutions", &desk, "test right.rs wrong.rs -d cases");
    assert_on_screen("terminal_bench", &desk, "bench wrong.rs slow.rs right.rs -d cases --runs 2");
}

#[test]
fn list() {
    assert_on_screen("terminal_list", &Desk::new(), "list");
}

#[test]
fn show() {
    assert_on_screen("terminal_show", &Desk::new(), "show nqueens-count --hint");
}
