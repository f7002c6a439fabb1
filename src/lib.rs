//! An offline online judge. The command line is the interface; nothing here is a stable API.

#[macro_use]
mod text;

mod bench;
mod cache;
mod cancel;
mod cases;
mod check;
mod cli;
mod companion;
mod encoding;
mod escape;
mod files;
mod history;
mod home;
mod judge;
mod parallel;
mod problem;
mod process;
mod progress;
#[cfg(test)]
mod properties;
#[doc(hidden)]
pub mod queens;
mod report;
mod scratch;
mod settings;
mod shape;
mod stress;
mod toolchain;
mod trace;
mod units;
mod verdict;
mod watch;

#[doc(hidden)]
pub use cli::run;

#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::{check::model::assert_agrees, shape::invariants::assert_inputs_validate};
}
