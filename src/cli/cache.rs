use super::Context;
use crate::app::Conclusion;
use crate::report::notices;
use anyhow::Result;

/// Show the size of the cache of compiled programs, or clear it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ojkit cache clear")]
pub struct Args {
    action: Option<Action>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Action {
    Clear,
}

pub fn run(args: Args, context: &Context) -> Result<Conclusion> {
    let workspace = context.workspace()?;
    if let Some(Action::Clear) = args.action {
        workspace.cache().clear();
    }
    notices::cache(&context.console, workspace.cache())?;
    Ok(Conclusion::Passed)
}
