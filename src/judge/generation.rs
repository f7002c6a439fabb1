//! Makes a problem's case files from its recipes.

use super::validity::Validity;
use super::{JudgeProgram, Workbench};
use crate::base::error::Explain;
use crate::base::files;
use crate::base::progress::Progress;
use crate::base::text::Text;
use crate::base::units::Bytes;
use crate::cases;
use crate::problem::{Planned, Problem};
use crate::toolchain::{Role, Toolchain};
use anyhow::Result;
use std::fs;

/// A longer expected output is kept only as its hash.
const LONGEST_KEPT: Bytes = Bytes::kb(64);

/// Each file's name below the cases folder, and its contents.
pub fn generate_cases(
    problem: &Problem,
    seed: Option<u64>,
    toolchain: &Toolchain,
    workbench: &mut Workbench,
    progress: &dyn Progress,
) -> Result<Vec<(String, Vec<u8>)>> {
    let planned = problem.plan_cases(seed)?;
    progress.begin(&Text::verbatim(&problem.slug), planned.len());
    let reference = JudgeProgram::build_reference(problem.reference.as_ref(), problem, toolchain)?
        .explain(|| {
            text!(
                "it needs a `reference` solution to make the expected outputs",
                "정답 파일을 만들려면 기준 풀이(`reference`)가 있어야 합니다"
            )
        })?;
    let generator =
        JudgeProgram::build_if_any(Role::Generator, problem.generator.as_ref(), toolchain)?;
    let validity = Validity::of(problem, toolchain)?;
    let (input, output) = (workbench.file("made.in"), workbench.file("made.out"));
    let cancel = &toolchain.cancel;
    let mut files = Vec::new();
    for (name, planned) in planned {
        let this_case = || text!("case {name}", "케이스 {name}");
        match planned {
            Planned::Text(text) => fs::write(&input, text)?,
            Planned::Generated(args) => {
                let generator = generator.as_ref().explain(|| {
                    text!(
                        "case {name} needs a `generator`",
                        "케이스 {name}에는 입력 생성기(`generator`)가 필요합니다"
                    )
                })?;
                generator
                    .write_output(workbench, &args, None, &input, cancel)?
                    .or_error()
                    .explain(this_case)?;
            }
        }
        validity.require(&name, &input, workbench, cancel)?;
        reference
            .write_output(workbench, &[], Some(&input), &output, cancel)?
            .or_error()
            .explain(this_case)?;
        files.push((format!("{name}.in"), fs::read(&input)?));
        if fs::metadata(&output)?.len() > LONGEST_KEPT.0 {
            let pin = format!("{}\n", files::sha256(&output)?);
            files.push((format!("{name}.out.{}", cases::PIN_EXTENSION), pin.into()));
        } else {
            files.push((format!("{name}.out"), fs::read(&output)?));
        }
        progress.step();
    }
    Ok(files)
}
