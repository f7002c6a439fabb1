use super::options::{Rules, Running, Target};
use super::{Session, Status};
use crate::judge::{Entrant, Submission};
use anyhow::{Context, Result, bail};
use std::{fs, path::PathBuf};

/// Judge source files or executables
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ojkit test queen.cpp -p 9663
  ojkit test a.py -d cases -t 1 -m 128")]
pub struct Args {
    /// Source files or executables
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
    let languages = &session.toolchain.languages;
    let chosen = target.lang.as_ref().map(|id| languages.named(id)).transpose()?;
    let mut entrants: Vec<_> = target
        .command
        .iter()
        .map(|line| (line.clone(), Entrant::CommandLine(line.clone())))
        .collect();
    for path in solutions {
        fs::metadata(path).with_context(|| format!("cannot open {}", path.display()))?;
        let language = chosen.or_else(|| languages.of_file(path)).cloned();
        entrants.push((path.display().to_string(), Entrant::File(path.clone(), language)));
    }
    if target.problem.is_none() && target.cases.is_none() {
        bail!("say what to judge against: -p PROBLEM, or -d FOLDER for cases of your own");
    }
    let problem =
        target.problem.as_ref().map(|name| session.catalogue.resolve(name)).transpose()?;
    let task = session.task(problem, &rules.overrides(target.cases.as_ref(), running)?)?;
    let submissions: Vec<_> = entrants
        .into_iter()
        .map(|(label, entrant)| Submission {
            label,
            entrant,
            task: task.clone(),
            expected: None,
            notes: Vec::new(),
        })
        .collect();
    Status::of(&session.report_on(&mut session.judge(running), &submissions)?)
}
