use super::Context;
use crate::app::{Conclusion, problems};
use anyhow::Result;

/// List the problems in learning order, with what you have tried and solved
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ojkit list")]
pub struct Args {}

pub fn run(context: &Context) -> Result<Conclusion> {
    let console = &context.console;
    context.printer()?.show(&problems::list(&context.workspace()?, console.locale, console))?;
    Ok(Conclusion::Passed)
}
