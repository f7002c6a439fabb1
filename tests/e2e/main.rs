//! The real binaries, end to end.

#[macro_use]
mod support;

mod cache;
mod cases;
mod checkers;
mod errors;
mod queens;
mod reports;
#[cfg(target_os = "linux")]
mod signals;
mod verdicts;
mod verify;
