//! Makes a problem's case files from its recipes.

use super::{Tool, Worker, validity::Validity};
use crate::files;
use crate::problem::{Planned, Problem};
use crate::{cases, progress::Progress, text::Text, toolchain::Toolchain, units::Bytes};
use anyhow::{Context, Result, anyhow};
use std::fs;

/// A longer expected output is kept only as its hash.
const LONGEST_KEPT: Bytes = Bytes::kb(64);

/// Each file's name below the cases folder, and its contents.
pub fn generate_cases(
    problem: &Problem,
    seed: Option<u64>,
    toolchain: &Toolchain,
    worker: &mut Worker,
    progress: &dyn Progress,
) -> Result<Vec<(String, Vec<u8>)>> {
    let planned = problem.plan_cases(seed)?;
    progress.begin(&Text::verbatim(&problem.slug), planned.len());
    let reference = problem
        .reference
        .as_ref()
        .context("it needs a `reference` solution to make the expected outputs")?;
    let reference = Tool::build("reference solution", reference, toolchain)?;
    let generator = problem
        .generator
        .as_ref()
        .map(|path| Tool::build("generator", path, toolchain))
        .transpose()?;
    let validity = Validity::of(problem, toolchain)?;
    let (input, output) = (worker.file("made.in"), worker.file("made.out"));
    let mut files = Vec::new();
    for (name, planned) in planned {
        let failed = |why| anyhow!("case {name}: {why}");
        match planned {
            Planned::Text(text) => fs::write(&input, text)?,
            Planned::Generated(args) => {
                let generator = generator
                    .as_ref()
                    .with_context(|| format!("case {name} needs a `generator`"))?;
                generator.run(worker, &args, None, &input, &|| false)?.map_err(failed)?;
            }
        }
        validity.check(&name, &input, worker)?;
        reference.run(worker, &[], Some(&input), &output, &|| false)?.map_err(failed)?;
        files.push((format!("{name}.in"), fs::read(&input)?));
        files.push(match fs::metadata(&output)?.len() > LONGEST_KEPT.0 {
            true => (
                format!("{name}.out.{}", cases::PIN_EXTENSION),
                format!("{}\n", files::sha256(&output)?).into(),
            ),
            false => (format!("{name}.out"), fs::read(&output)?),
        });
        progress.step();
    }
    Ok(files)
}
