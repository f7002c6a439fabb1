use super::Context;
use crate::app::{Conclusion, doctor};
use anyhow::Result;

/// Show the toolchains found, how to install the others, the guards active and the folders used
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ojkit doctor")]
pub struct Args {}

pub fn run(context: &Context) -> Result<Conclusion> {
    context.printer()?.show(&doctor::doctor(&context.workspace()?, &context.console)?)?;
    Ok(Conclusion::Passed)
}
