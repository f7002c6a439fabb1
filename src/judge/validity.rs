//! Checks that a problem's cases are valid inputs.

use super::{Pool, Task, Tool};
use crate::cases::{self, Cleaning};
use crate::toolchain::Toolchain;
use anyhow::{Result, anyhow};

/// By the problem's shape and its validator, where it has them.
pub fn check_inputs(task: &Task, toolchain: &Toolchain, pool: &mut Pool) -> Result<()> {
    let Some(problem) = task
        .problem
        .as_ref()
        .filter(|problem| problem.shape.is_some() || problem.validator.is_some())
    else {
        return Ok(());
    };
    let validator = problem
        .validator
        .as_ref()
        .map(|path| Tool::build("validator", path, toolchain))
        .transpose()?;
    pool.each_worker(1, |worker| {
        for case in &task.suite.cases {
            let input = cases::open(&case.input, Cleaning::Whole, &worker.file("made.in"))?;
            let invalid =
                |why| anyhow!("{}: case {} is not a valid input: {why}", problem.slug, case.name);
            if let Some(shape) = &problem.shape {
                shape
                    .read(&String::from_utf8_lossy(&std::fs::read(&input.path)?))
                    .map_err(invalid)?;
            }
            if let Some(validator) = &validator {
                validator.validate(worker, &input.path)?.map_err(invalid)?;
            }
        }
        Ok(())
    })?;
    Ok(())
}
