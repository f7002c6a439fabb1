//! A solution, ready to be run on any of its task's cases.

use super::{Allowance, Task};
use crate::process::{Command, Limits};
use crate::{toolchain::Program, units::Bytes};

const LEAST_OUTPUT_LIMIT: Bytes = Bytes::mb(64);

pub struct Trial<'a> {
    pub task: &'a Task,
    pub program: &'a Program,
    pub allowance: Allowance,
    pub(super) command: Command,
    pub(super) is_guarded: bool,
}

impl<'a> Trial<'a> {
    pub fn new(task: &'a Task, program: &'a Program, allowance: Allowance) -> Self {
        let command = program.command(allowance.memory);
        // A command line runs among the user's files, on purpose.
        let is_guarded = task.is_guarded() && command.dir.is_none();
        Self { task, program, allowance, command, is_guarded }
    }

    pub(super) fn limits(&self, expected_length: u64) -> Limits {
        let roomy = Bytes(2 * expected_length).max(LEAST_OUTPUT_LIMIT);
        Limits::solution(
            self.allowance.time,
            self.allowance.memory,
            self.task.output_limit.unwrap_or(roomy),
        )
    }
}
