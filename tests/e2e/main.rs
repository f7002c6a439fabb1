//! The real binaries, end to end.

#[macro_use]
mod support;

mod bench;
mod cache;
mod cases;
mod checkers;
mod errors;
mod interactive;
mod kattis;
mod languages;
mod layouts;
mod listen;
mod queens;
mod reports;
mod repository;
#[cfg(target_os = "linux")]
mod signals;
mod stress;
mod trace;
mod verdicts;
mod verify;
