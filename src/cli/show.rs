use super::Context;
use crate::app::{Conclusion, problems};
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

pub fn run(args: Args, context: &Context) -> Result<Conclusion> {
    let page =
        problems::show(&context.workspace()?, &args.problem, context.console.locale, args.hint)?;
    context.printer()?.show(&page)?;
    Ok(Conclusion::Passed)
}
