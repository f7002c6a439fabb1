//! Judges again on every save. Each round is a job of its own, which the next save cancels.

mod saves;

use super::test::{self, Request};
use super::{Setup, Workspace};
use crate::base::cancel::{Cancel, Cancelled};
use crate::base::files::paths_in;
use crate::judge::{Judgement, Observer, SolutionSource, Submission};
use anyhow::Result;
use saves::WatchedFiles;
use std::collections::HashMap;
use std::convert::Infallible;
use std::path::PathBuf;

/// Looking at more, many times a second, would slow the judging down.
const MOST_CASES_WATCHED: usize = 200;

/// Tells `round_ended` how each round went, unless a save cut it short. Ends when `cancel` says so,
/// when `round_ended` fails, or when there is nothing to judge in the first round.
pub fn watch(
    setup: &Setup,
    request: &Request,
    cancel: &Cancel,
    observer: &dyn Observer,
    round_ended: impl Fn(Result<()>) -> Result<()>,
) -> Result<Infallible> {
    let begin_round = || -> Result<_> {
        let mut workspace = Workspace::open(setup, &cancel.child())?;
        let submissions = test::gather(&mut workspace, request, observer)?;
        Ok((workspace, submissions))
    };
    let mut files = WatchedFiles::default();
    let mut last_failures = LastFailures::default();
    let mut round = Ok(begin_round()?);
    loop {
        let judged = round.and_then(|(workspace, mut submissions)| {
            for submission in &mut submissions {
                files.add(files_behind(submission));
                submission.first_case = last_failures.0.get(&submission.label).cloned();
            }
            let judge = || test::judge(&workspace, request, &submissions, observer);
            files.during(workspace.cancel(), judge)
        });
        match judged {
            Ok(judgements) => {
                judgements.iter().for_each(|judgement| last_failures.update(judgement));
                round_ended(Ok(()))?;
            }
            Err(error) if error.is::<Cancelled>() => {}
            Err(error) => round_ended(Err(error))?,
        }
        files.wait_for_save(cancel)?;
        round = begin_round();
    }
}

/// For each solution, the name of the case that it failed last.
#[derive(Default)]
struct LastFailures(HashMap<String, String>);

impl LastFailures {
    fn update(&mut self, judgement: &Judgement) {
        // A compile error says nothing new about the cases.
        if judgement.cases.is_empty() {
            return;
        }
        match judgement.first_failure() {
            Some(case) => self.0.insert(judgement.solution.clone(), case.name.clone()),
            None => self.0.remove(&judgement.solution),
        };
    }
}

/// The files whose change may change a submission's verdict.
fn files_behind(submission: &Submission) -> Vec<PathBuf> {
    let (SolutionSource::File(solution, _), Ok(task)) = (&submission.source, &submission.task)
    else {
        return Vec::new();
    };
    let beside = std::path::absolute(solution).ok().and_then(|path| path.parent().map(paths_in));
    let headers = beside.into_iter().flatten().filter(|path| {
        path.extension().is_some_and(|extension| extension == "h" || extension == "hpp")
    });
    let cases = task.suite.cases.iter().take(MOST_CASES_WATCHED);
    let cases = cases.flat_map(|case| case.expected.iter().chain([&case.input])).cloned();
    let problem = task
        .problem
        .iter()
        .flat_map(|problem| problem.tools().cloned().chain([problem.manifest_path()]));
    headers.chain(cases).chain(problem).chain([solution.clone()]).collect()
}
