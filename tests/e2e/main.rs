//! The real binaries, end to end.

#[macro_use]
mod support;

mod add;
// Its programs burn CPU time by `clock()`, which is wall time on Windows.
#[cfg(unix)]
mod bench;
mod browser;
mod builds;
mod cache;
mod cases;
mod checkers;
mod collection;
mod collection_names;
#[cfg(unix)]
mod compilers;
mod drawn;
#[cfg(unix)]
mod editors;
mod errors;
mod events;
#[cfg(unix)]
mod faults;
mod floors;
mod full_size;
mod functions;
#[cfg(target_os = "linux")]
mod guards;
mod hints;
mod interactive;
mod kattis;
mod kit;
mod korean;
mod languages;
mod layouts;
mod listen;
#[cfg(target_os = "linux")]
mod load;
#[cfg(target_os = "linux")]
mod machine;
mod named_files;
mod near_misses;
mod new_problem;
#[cfg(target_os = "linux")]
mod other_compilers;
mod own_cases;
mod own_trace;
mod packages;
mod practice;
#[cfg(target_os = "linux")]
mod precompiled;
#[cfg(target_os = "linux")]
mod precompiling;
mod queens;
mod refusals;
mod released;
mod reports;
mod repository;
mod run;
#[cfg(unix)]
mod run_in_terminal;
mod runtimes;
mod saved_cases;
mod saved_sources;
mod sequences;
mod shared_code;
#[cfg(target_os = "linux")]
mod signals;
mod snapshots;
mod solutions;
mod steps;
mod strength;
mod stress;
mod trace;
mod trace_page;
mod verdicts;
mod verify;
mod warm;
mod watch;
mod watched_files;
mod web;
mod why;
mod why_experiments;
mod why_observations;
mod zips;
