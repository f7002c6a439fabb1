//! Checks that a problem's cases are valid inputs.

use super::{Pool, Task, Tool, Worker};
use crate::cases::{self, Cleaning};
use crate::{problem::Problem, shape::Shape, toolchain::Toolchain};
use anyhow::{Context, Result, anyhow};
use std::{fs, path::Path};

/// A problem's shape and its validator, where it has them.
pub struct Validity<'a> {
    shape: Option<&'a Shape>,
    validator: Option<Tool>,
}

impl<'a> Validity<'a> {
    pub fn of(problem: &'a Problem, toolchain: &Toolchain) -> Result<Self> {
        let validator =
            problem.validator.as_ref().map(|path| Tool::build("validator", path, toolchain));
        Ok(Self { shape: problem.shape.as_ref(), validator: validator.transpose()? })
    }

    pub fn check(&self, name: &str, input: &Path, worker: &mut Worker) -> Result<()> {
        if self.shape.is_none() && self.validator.is_none() {
            return Ok(());
        }
        let input = cases::open(input, Cleaning::Whole, &worker.file("clean.in"))?;
        let invalid = |why| anyhow!("case {name} is not a valid input: {why}");
        if let Some(shape) = self.shape {
            shape.read(&String::from_utf8_lossy(&fs::read(&input.path)?)).map_err(invalid)?;
        }
        self.validator
            .as_ref()
            .map_or(Ok(()), |validator| validator.validate(worker, &input.path)?.map_err(invalid))
    }
}

pub fn check_inputs(task: &Task, toolchain: &Toolchain, pool: &mut Pool) -> Result<()> {
    let Some(problem) = &task.problem else { return Ok(()) };
    let validity = Validity::of(problem, toolchain)?;
    let check_all = |worker: &mut Worker| {
        task.suite.cases.iter().try_for_each(|case| validity.check(&case.name, &case.input, worker))
    };
    pool.each_worker(1, check_all).map(drop).with_context(|| problem.slug.clone())
}
