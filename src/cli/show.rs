use super::{Session, Status};
use crate::{report::problems::ProblemPage, settings};
use anyhow::Result;
use std::path::PathBuf;

/// Read a problem's statement and samples
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ojkit show 9663
  ojkit show hanoi --hint --locale ko")]
pub struct Args {
    /// A slug, a Baekjoon number, or the path of a problem folder
    problem: PathBuf,
    /// Also show the hint
    #[arg(long)]
    hint: bool,
}

pub fn run(args: &Args, session: &Session) -> Result<Status> {
    let problem = session.catalogue.resolve(&args.problem)?;
    let statement = problem.statement(session.console.locale);
    // A problem that is still being written may have no cases yet.
    let suite = problem.suite().unwrap_or_default();
    let mut samples = Vec::new();
    for case in suite.cases.iter().filter(|case| case.is_sample() && case.pin().is_none()) {
        if let Some(expected) = &case.expected {
            samples.push([settings::read(&case.input)?, settings::read(expected)?]);
        }
    }
    let (summary, name) = (problem.summary(&statement), args.problem.display().to_string());
    session.show(&ProblemPage { summary, statement, samples, shows_hint: args.hint, name })?;
    Ok(Status::Passed)
}
