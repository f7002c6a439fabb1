//! Runs a solution and an interactor against each other.
//!
//! Their pipes pass through ojkit, which keeps the last lines and settles who failed first: the
//! interactor is shown the end of the solution's output only after the solution has succeeded.
//! So whatever the interactor objects to is something the solution said, never its crash.

use super::transcript::{Line, Speaker, Transcript};
use crate::check::{self, Checker, Files, Finding};
use crate::process::{self, Command, Ending, Limit, Limits, Run, Supervisor};
use crate::{parallel, text::Text, verdict::Verdict};
use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{fs::File, thread};

/// Once it has read a failed solution's last words, the interactor has this long to object to them.
const GRACE: Duration = Duration::from_millis(500);
/// On a busy machine an answer is slow to come, and waiting for it is not the solution's idleness.
const PATIENCE: Duration = Duration::from_millis(100);
/// A running ojkit looks at its programs far more often than this.
const SUSPENSION: Duration = Duration::from_millis(500);

pub struct Side<'a> {
    pub supervisor: &'a mut Supervisor,
    pub command: &'a Command,
}

pub struct Dialogue {
    /// The interactor's rejection or failure, which comes before anything else that went wrong.
    pub objection: Option<Finding>,
    pub last_lines: Vec<Line>,
}

/// While ojkit is suspended, as by Ctrl-Z, nothing is relayed and the solution seems idle.
/// Such a dialogue is held once more.
pub fn converse(
    mut solution: Side,
    limits: Limits,
    tools: &mut Supervisor,
    interactor: &Checker,
    files: &Files,
    abandon: &(dyn Fn() -> bool + Sync),
) -> Result<(Run, Dialogue)> {
    let mut is_repeat = false;
    loop {
        let pulse = Pulse::new();
        let abandon = || {
            pulse.beat();
            abandon()
        };
        let (run, dialogue) = hold(&mut solution, limits, tools, interactor, files, &abandon)?;
        if is_repeat || run.ending != Ending::Exceeded(Limit::Wall) || pulse.beat() < SUSPENSION {
            return Ok((run, dialogue));
        }
        is_repeat = true;
    }
}

/// The time of the last beat, and the longest gap between two.
struct Pulse(Mutex<(Instant, Duration)>);

impl Pulse {
    fn new() -> Self {
        Self(Mutex::new((Instant::now(), Duration::ZERO)))
    }

    /// Returns the longest gap so far.
    fn beat(&self) -> Duration {
        let (last, longest) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *longest = std::mem::replace(last, Instant::now()).elapsed().max(*longest);
        *longest
    }
}

fn hold(
    solution: &mut Side,
    limits: Limits,
    tools: &mut Supervisor,
    interactor: &Checker,
    files: &Files,
    abandon: &(dyn Fn() -> bool + Sync),
) -> Result<(Run, Dialogue)> {
    let interactor_limits = Limits::tool(limits.wall + check::TIME_LIMIT);
    let (to_interactor, from_interactor) =
        start(tools, &interactor.call(files)?, interactor_limits)?;
    let (to_solution, from_solution) =
        start(solution.supervisor, solution.command, Limits { patience: PATIENCE, ..limits })?;

    let transcript = Transcript::default();
    let printed = || transcript.printed_by_solution();
    let objected = AtomicBool::new(false);
    let solution_failed_at = OnceLock::<Instant>::new();
    let (run, answered) = thread::scope(|scope| {
        let forward =
            scope.spawn(|| transcript.relay(Speaker::Solution, from_solution, to_interactor));
        scope.spawn(|| drop(transcript.relay(Speaker::Interactor, from_interactor, to_solution)));
        let answer = scope.spawn(|| {
            let run = tools.wait(&|| {
                abandon() || solution_failed_at.get().is_some_and(|at| at.elapsed() > GRACE)
            });
            let finding = |run: &Run| {
                Some(interactor.finding(run, files)).filter(|_| run.ending != Ending::Cancelled)
            };
            let objection = run
                .as_ref()
                .ok()
                .and_then(finding)
                .filter(|finding| finding.verdict != Verdict::Ac);
            objected.store(objection.is_some() || run.is_err(), Relaxed);
            run.map(|run| (run, objection))
        });
        let run = solution
            .supervisor
            .wait(&|| abandon() || objected.load(Relaxed) || printed() > limits.output);
        let to_interactor = parallel::joined(forward);
        if run.as_ref().is_ok_and(Run::succeeded) {
            drop(to_interactor);
            return (run, parallel::joined(answer));
        }
        // An interactor that is slow to start must still get to read what it was told.
        while process::unread_bytes(&to_interactor) > 0 && !answer.is_finished() {
            thread::sleep(Duration::from_millis(5));
        }
        let _ = solution_failed_at.set(Instant::now());
        (run, parallel::joined(answer))
    });

    let (mut run, (interactor_run, mut objection)) = (run?, answered?);
    run.usage.output = printed();
    if run.usage.output > limits.output {
        run.ending = Ending::Exceeded(Limit::Output);
    }
    // The solution was still going, with short naps, when the interactor's longer wait ran out.
    if run.ending == Ending::Cancelled && interactor_run.ending == Ending::Exceeded(Limit::Wall) {
        (run.ending, objection) = (Ending::Exceeded(Limit::Wall), None);
    }
    if run.ending == Ending::Exceeded(Limit::Wall) && 2 * interactor_run.usage.cpu > limits.wall {
        let slow =
            format!("{} was busy for most of the time that the solution had", interactor.name);
        objection.get_or_insert(Finding::new(Verdict::Je, Text::verbatim(slow)));
    }
    Ok((run, Dialogue { objection, last_lines: transcript.finish() }))
}

/// Returns our ends of its stdin and its stdout.
fn start(supervisor: &mut Supervisor, command: &Command, limits: Limits) -> Result<(File, File)> {
    let ((stdin, to), (from, stdout)) = (process::pipe()?, process::pipe()?);
    supervisor.start(command, limits, &stdin, &stdout)?;
    Ok((to, from))
}
