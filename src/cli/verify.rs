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

    let mut submissions = Vec::new();
    for problem in problems {
        let mut suite = problem.suite()?;
        suite.select(&args.running.case_names)?;
        let task = session.task(Some(problem.clone()), suite, &Overrides::default())?;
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
    let declared = |label: &str, entrant, verdicts: &[Verdict]| Submission {
        expected: Some(verdicts.to_vec()),
        ..Submission::new(label, entrant, Ok(task.clone()))
    };
    let variants = if all { &problem.variants[..] } else { &[] };
    let mut submissions = Vec::new();
    let binary =
        problem.binary.as_ref().and_then(|name| Some((name, toolchain::installed_binary(name)?)));
    if let Some((name, path)) = binary {
        submissions.push(declared(name, Entrant::File(path, None), &[Verdict::Ac]));
    } else if let Some(path) =
        problem.reference.as_ref().filter(|path| variants.iter().all(|other| other.path != **path))
    {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut reference = declared(&name, Entrant::Reference(path.clone()), &[Verdict::Ac]);
        reference.notes.extend(problem.binary.as_ref().map(|binary| {
            text!(
                "the reference solution, as the {binary} binary is not beside ojkit",
                "ojkit 옆에 {binary} 실행 파일이 없어 기준 풀이를 실행했습니다"
            )
        }));
        submissions.push(reference);
    }
    for variant in variants {
        let language = session.toolchain.languages.of_program(&variant.path);
        let mut submission = declared(
            &variant.name,
            Entrant::File(variant.path.clone(), language.cloned()),
            &variant.verdicts,
        );
        // A package's authors chose its languages, and need not share ours.
        submission.was_found = problem.is_kattis_package;
        if language.is_none() && problem.is_kattis_package {
            submission.task =
                Err((Verdict::Skip, text!("its language is not known", "알 수 없는 언어입니다")));
        }
        submissions.push(submission);
    }
    submissions
}
