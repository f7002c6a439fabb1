use super::options::Running;
use super::{Session, Status};
use crate::judge::{Entrant, Overrides, Submission, Task};
use crate::problem::Problem;
use crate::{toolchain, verdict::Verdict};
use anyhow::{Result, bail};
use std::{path::PathBuf, sync::Arc};

/// Check the kit: run each problem's own solution on its cases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ojkit verify
  ojkit verify nqueens-one --all")]
pub struct Args {
    /// Slugs, Baekjoon numbers or problem folders [default: every problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<PathBuf>,
    /// Also hold every solution variant to its declared verdict
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args, session: &Session) -> Result<Status> {
    let catalogue = &session.catalogue;
    let problems: Vec<_> = if args.problems.is_empty() {
        catalogue.all().into_iter().map(|listing| catalogue.load(listing)).collect::<Result<_>>()?
    } else {
        args.problems.iter().map(|name| catalogue.resolve(name)).collect::<Result<_>>()?
    };
    toolchain::refresh_binaries(problems.iter().filter_map(|problem| problem.binary.as_deref()))?;

    let overrides =
        Overrides { case_names: args.running.case_names.clone(), ..Overrides::default() };
    let mut submissions = Vec::new();
    for problem in problems {
        let task = session.task(Some(problem.clone()), &overrides)?;
        let own = own_solutions(&problem, &task, args.all, session);
        if own.is_empty() {
            bail!(
                "{} has no solution to verify; name one with `reference` in its problem.toml",
                problem.slug
            );
        }
        submissions.extend(own);
    }
    let mut judge = session.judge(&args.running);
    judge.fail_fast |= args.all;
    Status::of(&session.report_on(&mut judge, &submissions)?)
}

/// The problem's binary, else its reference solution; with `all`, its variants too.
fn own_solutions(
    problem: &Problem,
    task: &Arc<Task>,
    all: bool,
    session: &Session,
) -> Vec<Submission> {
    let submission = |label: &str, entrant, verdicts: &[Verdict]| Submission {
        label: label.to_owned(),
        entrant,
        task: task.clone(),
        expected: Some(verdicts.to_vec()),
        notes: Vec::new(),
    };
    let mut submissions = Vec::new();
    let mut covered = None;
    let binary =
        problem.binary.as_ref().and_then(|name| Some((name, toolchain::installed_binary(name)?)));
    if let Some((name, path)) = binary {
        submissions.push(submission(name, Entrant::File(path, None), &[Verdict::Ac]));
    } else if let Some(path) = &problem.reference {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut reference = submission(&name, Entrant::Reference(path.clone()), &[Verdict::Ac]);
        reference.notes.extend(problem.binary.as_ref().map(|binary| {
            text!(
                "the reference solution, as the {binary} binary is not beside ojkit",
                "ojkit 옆에 {binary} 실행 파일이 없어 기준 풀이를 실행했습니다"
            )
        }));
        submissions.push(reference);
        covered = Some(path);
    }
    for variant in problem.variants.iter().filter(|variant| all && Some(&variant.path) != covered) {
        let language = session.toolchain.languages.of_file(&variant.path).cloned();
        submissions.push(submission(
            &variant.name,
            Entrant::File(variant.path.clone(), language),
            &variant.verdicts,
        ));
    }
    submissions
}
