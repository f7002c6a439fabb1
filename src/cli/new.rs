use super::Context;
use crate::app::{Conclusion, new};
use crate::report::notices;
use anyhow::Result;
use std::path::PathBuf;

/// Start a solution: write a file with fast input and output, named for its problem
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ojkit new 9663 --lang cpp")]
pub struct Args {
    /// A slug, a Baekjoon number, or the path of a problem folder
    problem: PathBuf,
    /// c, cpp, cpp20, rust, python, pypy, java, kotlin, node or go
    #[arg(long, value_name = "L")]
    lang: Option<String>,
}

pub fn run(args: Args, context: &Context) -> Result<Conclusion> {
    let request =
        new::Request { problem: args.problem, language: args.lang, locale: context.console.locale };
    notices::starter(&context.console, &new::new(&context.workspace()?, &request)?)?;
    Ok(Conclusion::Passed)
}
