use super::options::{Rules, Running, Target};
use super::{Session, Status, submissions::Gatherer};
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
    rules: Rules,
    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args, session: &Session) -> Result<Status> {
    let Args { solutions, target, rules, running } = args;
    let submissions = Gatherer::new(session, target, rules.overrides()?, &running.case_names)?
        .gather(solutions)?;
    Status::of(&session.report_on(&mut session.judge(running), &submissions)?)
}
