//! The background process: ojkit, re-executed to make headers or archives after a command ends.

use super::recipe::Recipe;
use crate::base::cancel::Cancel;
use crate::cache::{BackgroundBuild, Cache};
use crate::process::{Command, TEMPORARY_VARIABLE, background};
use anyhow::Result;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, thread};

const SUBCOMMAND: &str = "__precompile";
/// Pauses count too. The largest header takes about ten seconds.
const LONGEST_LIFE: Duration = Duration::from_secs(120);
const WITHDRAWAL_POLL: Duration = Duration::from_millis(50);

pub fn start(cache: &Cache, recipes: &[&Recipe]) -> Result<()> {
    cache.request_background_build(&recipes)?;
    Ok(background::start(&[SUBCOMMAND.as_ref(), cache.root().as_ref()], cache.root())?)
}

/// Does the background process's whole work if this process was started as one.
pub fn build_if_requested() -> Option<ExitCode> {
    let mut args = env::args_os().skip(1);
    if args.next()? != SUBCOMMAND {
        return None;
    }
    let made = make(args.next()?.as_ref());
    Some(if made.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn make(cache_root: &Path) -> Result<()> {
    background::detach()?;
    let cancel = Cancel::default().child_until(Instant::now() + LONGEST_LIFE);
    let interrupt = cancel.clone();
    ctrlc::set_handler(move || interrupt.cancel())?;
    let (build, recipes): (BackgroundBuild, Vec<Recipe>) = BackgroundBuild::take(cache_root)?;
    let compile = |command: Command, folder: &Path| {
        let temporary = build.cache.draft()?;
        let command = command.env(TEMPORARY_VARIABLE, temporary.path());
        background::run(&command, folder, || build.must_pause(), &cancel)
    };
    thread::scope(|scope| {
        scope.spawn(|| {
            while !cancel.is_cancelled() && !build.is_withdrawn() {
                thread::sleep(WITHDRAWAL_POLL);
            }
            cancel.cancel();
        });
        let mut missing = recipes.iter().filter(|recipe| recipe.find(&build.cache).is_none());
        let made = missing.try_for_each(|recipe| recipe.make(&build.cache, compile).map(drop));
        cancel.cancel();
        made
    })
}
