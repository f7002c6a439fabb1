use super::Status;
use crate::report::Console;
use anyhow::Result;

/// Print a script that completes ojkit's commands and flags in your shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ojkit completions bash >> ~/.bash_completion")]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, mut ojkit: clap::Command, console: &Console) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut ojkit, "ojkit", &mut script);
    console.print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Passed)
}
