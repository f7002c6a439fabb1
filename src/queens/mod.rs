//! The solvers behind the `nqueens-*` binaries. Nothing here knows of judging.

mod attacks;
mod count;
mod first;
mod one;
mod size;

use crate::base::text::{Locale, Text};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub use count::run_count;
pub use first::run_first;
pub use one::run_one;

const NO_PLACEMENT: &str = "-1";
const EXIT_BAD_INPUT: u8 = 2;

/// A program that reads the board size N and prints one answer.
struct Solver {
    name: &'static str,
    largest_size: usize,
}

impl Solver {
    /// Answers the N on stdin.
    fn run(&self, answer: impl FnOnce(usize) -> String) -> ExitCode {
        let size = match size::from_stdin(self.largest_size) {
            Ok(size) => size,
            Err(message) => {
                self.complain(&message);
                return ExitCode::from(EXIT_BAD_INPUT);
            }
        };
        match writeln!(io::stdout(), "{}", answer(size)) {
            Ok(()) => ExitCode::SUCCESS,
            // A reader such as `head` may leave as soon as it has seen enough.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Err(error) => {
                self.complain(&text!(
                    "cannot write the answer: {cause}",
                    "답을 출력할 수 없습니다: {cause}",
                    cause = Text::from(&error)
                ));
                ExitCode::FAILURE
            }
        }
    }

    fn complain(&self, message: &Text) {
        let message = message.get(Locale::from_environment());
        // `eprintln!` would panic on a closed stderr.
        let _ = writeln!(io::stderr(), "{}: {message}", self.name);
    }
}
