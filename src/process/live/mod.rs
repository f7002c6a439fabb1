//! Runs a program while someone watches, and perhaps types.
//!
//! ```text
//! ojkit's stdin ─▶ Feed ─▶ pipe or terminal ─▶ program ─▶ (terminal ─▶) files ─▶ Screen
//! ```
//!
//! What the program prints goes to files, which are followed as they grow. So nothing is lost when
//! it exits abruptly, and a slow reader of ojkit's output never holds the program up.

mod feed;
mod spool;

pub use feed::Feed;

use super::os::Terminal;
use super::{Command, Ending, Guard, Limit, Limits, Run, Supervisor};
use crate::base::cancel::Cancel;
use crate::base::parallel::joined;
use anyhow::Result;
use feed::Inlet;
use spool::Spool;
use std::fs::File;
use std::path::Path;
use std::thread;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// Where a program's output is shown.
pub trait Screen: Sync {
    fn is_terminal(&self, stream: Stream) -> bool;
    /// An error ends the run.
    fn show(&self, stream: Stream, bytes: &[u8]) -> Result<()>;
}

pub enum Stdin<'a> {
    File(File),
    /// Passed on as it comes, and also written to the file.
    Fed(&'a Feed, File),
}

pub struct Session<'a> {
    pub command: &'a Command,
    pub limits: Limits,
    pub guard: Guard,
    pub stdin: Stdin<'a>,
    pub screen: &'a dyn Screen,
    /// The program runs in this one.
    pub work_folder: &'a Path,
    /// Holds what it prints.
    pub spool_folder: &'a Path,
}

pub struct Ended {
    pub run: Run,
    /// Then each line cost it a system call, which a judge would not charge.
    pub printed_to_terminal: bool,
}

impl Session<'_> {
    /// Returns once all that the program printed has been shown. Cancellation is an error.
    pub fn run(self, cancel: &Cancel) -> Result<Ended> {
        let Self { command, mut limits, mut guard, stdin, screen, work_folder, spool_folder } =
            self;
        let stdout = Spool::new(spool_folder.join("stdout"), Stream::Stdout)?;
        let stderr = Spool::new(spool_folder.join("stderr"), Stream::Stderr)?;
        let terminal = if screen.is_terminal(Stream::Stdout) { Terminal::open() } else { None };
        let terminal = terminal.as_ref();
        // Only one channel keeps the order of the two streams on the screen that they share.
        let shared = terminal.filter(|_| screen.is_terminal(Stream::Stderr));
        let mut command = command.clone();
        if terminal.is_some() {
            command = command.env("NO_COLOR", "1").env("TERM", "dumb");
        }
        if let Guard::On { outputs } = &mut guard {
            outputs.extend([stdout.path.clone(), stderr.path.clone()]);
            outputs.extend(terminal.map(|terminal| terminal.path.clone()));
        }
        let (program_stdin, feeding) = match stdin {
            Stdin::File(file) => (file, None),
            Stdin::Fed(feed, record) => {
                limits.wall = Duration::MAX;
                let (program_end, inlet) = Inlet::open(terminal.filter(|_| feed.is_typed()))?;
                (program_end, Some((feed, inlet, record)))
            }
        };
        let mut supervisor = Supervisor::new(work_folder, &guard)?;
        supervisor.queue(
            &command,
            limits,
            &program_stdin,
            terminal.map_or(&stdout.file, |terminal| &terminal.program_end),
            Some(shared.map_or(&stderr.file, |terminal| &terminal.program_end)),
        )?;
        // With this copy open, feeding a program that has ended would block.
        drop(program_stdin);

        let (stop, ended, spooled) = (cancel.child(), Cancel::default(), Cancel::default());
        let or_stop = |outcome: Result<()>| outcome.inspect_err(|_| stop.cancel());
        let spools = [&stdout, &stderr];
        let is_flooded = || spools.iter().any(|spool| spool.size() > limits.output);
        let mut run = thread::scope(|scope| -> Result<Run> {
            let showing = scope.spawn(|| or_stop(spool::follow(spools, screen, &spooled, cancel)));
            let feeding = scope.spawn(|| match feeding {
                Some((feed, inlet, record)) => or_stop(feed.pass_on(inlet, record, &ended)),
                None => Ok(()),
            });
            let copying = scope.spawn(|| match terminal {
                Some(terminal) => or_stop(stdout.fill_from(terminal, &ended)),
                None => Ok(()),
            });
            // The supervisor measures only a stdout that is a file.
            scope.spawn(|| {
                while !ended.is_cancelled() && !is_flooded() {
                    thread::sleep(PAUSE);
                }
                stop.cancel();
            });
            let run = supervisor.wait(&stop);
            drop(supervisor);
            ended.cancel();
            let copied = joined(copying);
            spooled.cancel();
            joined(showing).and(joined(feeding)).and(copied).and(run)
        })?;
        cancel.check()?;
        run.usage.output = stdout.size();
        run.stderr = if shared.is_some() { stdout.two_ends()? } else { stderr.two_ends()? };
        if is_flooded() {
            run.ending = Ending::Exceeded(Limit::Output);
        }
        Ok(Ended { run, printed_to_terminal: terminal.is_some() })
    }
}
