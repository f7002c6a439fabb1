//! From a finished run to its verdict, with what to show of it.

use super::{Finished, Started, Worker};
use crate::judge::diagnosis::{self, Symptoms};
use crate::judge::{CaseResult, Evidence, Head, Trial, hints, task::Check};
use crate::{check::Finding, escape, verdict::Verdict};
use anyhow::{Context, Result, bail};
use std::{fs::File, io::Seek, path::Path};

impl Worker {
    pub fn assess(
        &mut self,
        trial: &Trial,
        started: &Started,
        finished: Finished,
    ) -> Result<CaseResult> {
        let Finished { run, dialogue } = finished;
        let is_interactive = dialogue.is_some();
        let (objection, last_lines) =
            dialogue.map(|dialogue| (dialogue.objection, dialogue.last_lines)).unwrap_or_default();
        let symptoms = Symptoms {
            run: &run,
            limits: &started.limits,
            program: trial.program,
            stderr: trial.program.restore_name(escape::block(&run.stderr)),
            is_interactive,
        };
        let finding = match objection {
            Some(objection) => objection,
            None if run.succeeded() => {
                diagnosis::of_checked_run(self.check(trial, started)?, &symptoms)
            }
            None => diagnosis::of_failed_run(&symptoms),
        };
        let Finding { verdict, message, difference } = finding;
        if verdict != Verdict::Ac && self.scratch.was_full_since(started.time) {
            let folder = self.scratch.path().parent().unwrap_or(self.scratch.path()).display();
            bail!(
                "no space is left on the disk that holds {folder}; free some, or set {} to another",
                crate::process::TEMPORARY_VARIABLE
            );
        }
        let name = started.case.name.clone();
        let mut result = CaseResult {
            name,
            verdict,
            usage: Some(run.usage),
            message,
            hint: None,
            evidence: None,
        };
        if verdict != Verdict::Ac {
            // The program shared this file's position.
            let ignored_stdin =
                started.input.length > 0 && (&started.input.file).stream_position()? == 0;
            result.hint = hints::after(verdict, &symptoms, ignored_stdin);
            let head = |path: &Path| File::open(path).map(Head::of).unwrap_or_default();
            let shows_output = run.succeeded() && difference.is_none() && !is_interactive;
            result.evidence = Some(Box::new(Evidence {
                input: head(&started.input.path),
                output: shows_output.then(|| head(&self.slots[started.slot].output_path)),
                difference,
                dialogue: last_lines,
                stderr: diagnosis::shortened(&symptoms.stderr),
            }));
        }
        Ok(result)
    }

    fn check(&mut self, trial: &Trial, started: &Started) -> Result<Finding> {
        let slot = &self.slots[started.slot];
        if let Check::Checker(checker) = &trial.task.check {
            return checker.check(self.tools.supervisor(None)?, &slot.files(started));
        }
        let comparison =
            trial.task.comparison(started.case)?.filter(|_| trial.task.interactor.is_none());
        let (Some(comparison), Some(expected), Some(path)) =
            (comparison, &started.expected, &started.case.expected)
        else {
            // The interactor has accepted, and there is nothing more to check.
            return Ok(Finding::ACCEPTED);
        };
        let compare = |mut expected: &File| {
            (&slot.output).rewind()?;
            comparison.check(&mut expected, &mut &slot.output)
        };
        let mut finding = compare(&expected.file);
        // A program built on Korean Windows prints the same CP949 that the file was saved in.
        if expected.was_cp949
            && finding.as_ref().is_ok_and(|finding| finding.verdict == Verdict::Wa)
        {
            let raw = File::open(path).and_then(|raw| compare(&raw));
            finding = raw.ok().filter(|raw| raw.verdict != Verdict::Wa).map_or(finding, Ok);
        }
        finding.with_context(|| format!("cannot read {}", path.display()))
    }
}
