//! Checkers that are programs of their own.

use super::Finding;
use crate::process::{self, Command, Ending, Limits, Run, Supervisor};
use crate::{escape, text::Text, verdict::Verdict};
use anyhow::Result;
use std::{path::Path, time::Duration};

const TIME_LIMIT: Duration = Duration::from_secs(20);
const MESSAGE_COLUMNS: usize = 400;

#[derive(Clone)]
pub struct Checker {
    pub name: String,
    pub command: Command,
}

/// Absolute paths.
pub struct Files<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub answer: &'a Path,
}

impl Checker {
    pub fn check(&self, supervisor: &mut Supervisor, files: &Files) -> Result<Finding> {
        let command = self.command.clone().args([files.input, files.output, files.answer]);
        let run = supervisor.run(
            &command,
            Limits::tool(TIME_LIMIT),
            &process::no_input()?,
            &process::no_output()?,
        )?;
        Ok(self.finding(&run))
    }

    fn finding(&self, run: &Run) -> Finding {
        let said = escape::clip(&escape::block(&run.stderr).replace('\n', " "), MESSAGE_COLUMNS);
        let verdict = match run.ending {
            Ending::Exited(0) => return Finding::ACCEPTED,
            Ending::Exited(1) => Verdict::Wa,
            Ending::Exited(2 | 4 | 8) => Verdict::Pe,
            _ => {
                let (name, failure) = (&self.name, run.failure());
                let message =
                    text!("the checker {name} {failure}", "채점 프로그램 {name}의 오류: {failure}");
                return Finding::new(Verdict::Je, message);
            }
        };
        let silent = || {
            text!("the checker rejected the output", "채점 프로그램이 출력을 오답으로 판정했습니다")
        };
        Finding::new(verdict, if said.is_empty() { silent() } else { Text::verbatim(said) })
    }
}
