//! Judges again on every save. Each round is a job of its own, which the next save cancels.

mod saves;
mod subjects;

use super::test::{self, Request};
use super::{Setup, Workspace};
use crate::base::cancel::{Cancel, Cancelled};
use crate::judge::{Judgement, Observer};
use anyhow::Result;
use saves::WatchedFiles;
use std::collections::HashMap;
use std::convert::Infallible;

/// Tells `round_ended` how each round went, unless a save cut it short. Ends when `cancel` says so,
/// when `round_ended` fails, or when there is nothing to judge in the first round.
pub fn watch(
    setup: &Setup,
    request: &Request,
    cancel: &Cancel,
    observer: &dyn Observer,
    round_ended: impl Fn(Result<()>) -> Result<()>,
) -> Result<Infallible> {
    let begin_round = |files: &mut WatchedFiles| -> Result<_> {
        let mut workspace = Workspace::open(setup, &cancel.child())?;
        let submissions = test::gather(&mut workspace, request, observer);
        // Even after a failure: mending a checker that does not compile must start a round.
        files.add(subjects::of_builds(&workspace));
        Ok((workspace, submissions?))
    };
    let is_guarded = cfg!(target_os = "linux") && !request.target.overrides.no_guard;
    let mut files = WatchedFiles::new(!is_guarded);
    files.add(subjects::of_request(request));
    let mut last_failures = LastFailures::default();
    let mut round = Ok(begin_round(&mut files)?);
    loop {
        let judged = round.and_then(|(workspace, mut submissions)| {
            files.add(subjects::of_submissions(&workspace, request, &submissions));
            for submission in &mut submissions {
                submission.first_case = last_failures.0.get(&submission.label).cloned();
            }
            let judge = || test::judge(&workspace, request, &submissions, observer);
            let judged = files.during(workspace.cancel(), judge);
            files.add(subjects::of_builds(&workspace));
            judged
        });
        let was_cut = judged.as_ref().is_err_and(|error| error.is::<Cancelled>());
        match judged {
            Ok(judgements) => {
                judgements.iter().for_each(|judgement| last_failures.update(judgement));
                round_ended(Ok(()))?;
            }
            Err(_) if was_cut => {}
            Err(error) => round_ended(Err(error))?,
        }
        files.wait_for_save(was_cut, cancel)?;
        round = begin_round(&mut files);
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
