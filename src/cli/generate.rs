use super::Context;
use crate::app::{Conclusion, generate};
use crate::report::notices;
use anyhow::Result;
use std::path::PathBuf;

/// Make a problem's cases from the recipes in its problem.toml
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ojkit generate my-problem
  ojkit generate --out fresh-cases")]
pub struct Args {
    /// Slugs, Baekjoon numbers or problem folders [default: every problem with recipes]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<PathBuf>,
    /// Write into DIR/SLUG [default: the problem's own cases folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Draw other inputs [default: the problem's own seed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Replace case files that differ
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args, context: &Context) -> Result<Conclusion> {
    let Args { problems, out, seed, force } = args;
    let (request, console) = (generate::Request { problems, out, seed, force }, &context.console);
    generate::generate(&context.workspace()?, &request, console, |generated| {
        notices::generated(console, generated)
    })?;
    Ok(Conclusion::Passed)
}
