use super::options::{CaseChoice, Jobs, Rules, Target};
use super::{Session, Status, submissions::Gatherer};
use crate::judge::Judge;
use anyhow::Result;
use std::path::PathBuf;

/// Judge source files, executables, or every solution below a folder
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ojkit test 9663.py
  ojkit test queen.cpp -p 9663
  ojkit test a.py -d cases -t 1 -m 128
  ojkit test my-solutions/")]
pub struct Args {
    /// Source files, executables or folders
    #[arg(
        value_name = "SOLUTION",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    solutions: Vec<PathBuf>,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    cases: CaseChoice,
    /// Stop a solution at its first failing case
    #[arg(long)]
    fail_fast: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: &Args, session: &Session) -> Result<Status> {
    let submissions = Gatherer::new(session, &args.target, &args.cases, args.rules.overrides()?)?
        .gather(&args.solutions)?;
    let mut judge = Judge::new(&session.toolchain, session.pool(&args.jobs), args.fail_fast);
    Status::of(&session.report_on(&mut judge, &submissions)?)
}
