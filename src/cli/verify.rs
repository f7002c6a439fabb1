use super::options::Jobs;
use super::{Session, Status, submissions};
use crate::judge::{self, Entrant, Judge, Overrides, Submission, Task};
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
    /// Only this case, or this folder of cases; may be repeated
    #[arg(long = "case", value_name = "NAME")]
    case_names: Vec<String>,
    /// Stop a solution at its first failing case
    #[arg(long)]
    fail_fast: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args, session: &Session) -> Result<Status> {
    let problems = session.catalogue.resolve_all(&args.problems)?;
    toolchain::refresh_binaries(problems.iter().filter_map(|problem| problem.binary.as_deref()))?;

    let mut judge =
        Judge::new(&session.toolchain, session.pool(&args.jobs), args.fail_fast || args.all);
    let mut submissions = Vec::new();
    for problem in problems {
        let mut suite = problem.suite()?;
        suite.select(&args.case_names)?;
        let task = session.task(Some(problem.clone()), suite, &Overrides::default())?;
        judge::check_inputs(&task, &session.toolchain, &mut judge.pool)?;
        let own = own_solutions(&problem, &task, args.all, session);
        if own.is_empty() {
            bail!(
                "{} has no solution to verify; name one with `reference` in its problem.toml",
                problem.slug
            );
        }
        submissions.extend(own);
    }
    Status::of(&session.report_on(&mut judge, &submissions)?)
}

/// The problem's binary, else its reference solution; with `all`, its variants too.
fn own_solutions(
    problem: &Problem,
    task: &Arc<Task>,
    all: bool,
    session: &Session,
) -> Vec<Submission> {
    let declared = |label: &str, entrant| Submission {
        expected: Some(vec![Verdict::Ac]),
        ..Submission::new(label, entrant, Ok(task.clone()))
    };
    let variants = if all { &problem.variants[..] } else { &[] };
    let mut submissions = Vec::new();
    let binary =
        problem.binary.as_ref().and_then(|name| Some((name, toolchain::installed_binary(name)?)));
    if let Some((name, path)) = binary {
        submissions.push(declared(name, Entrant::File(path, None)));
    } else if let Some(path) =
        problem.reference.as_ref().filter(|path| variants.iter().all(|other| other.path != **path))
    {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut reference = declared(&name, Entrant::Reference(path.clone()));
        reference.notes.extend(problem.binary.as_ref().map(|binary| {
            text!(
                "the reference solution, as the {binary} binary is not beside ojkit",
                "ojkit 옆에 {binary} 실행 파일이 없어 기준 풀이를 실행했습니다"
            )
        }));
        submissions.push(reference);
    }
    submissions
        .extend(variants.iter().map(|variant| submissions::of_variant(variant, task, session)));
    submissions
}
