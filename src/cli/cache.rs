use super::{Session, Status};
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

pub fn run(args: &Args, session: &Session) -> Result<Status> {
    let cache = &session.toolchain.cache;
    if let Some(Action::Clear) = args.action {
        cache.clear();
    }
    let (path, size, cap) = (cache.root().display(), cache.size(), cache.cap);
    session.console.say(&text!(
        "{path} holds {size}, of at most {cap}",
        "{path}: {size} 사용 중 (최대 {cap})"
    ))?;
    Ok(Status::Passed)
}
