//! Judges the user's solutions.

use super::submissions::{Gatherer, Purpose};
use super::{Conclusion, Target, Workspace, history, why};
use crate::base::verdict::Verdict;
use crate::explain::Explanation;
use crate::judge::{Judge, Judgement, Observer, Submission};
use anyhow::Result;
use std::path::PathBuf;
use std::time::Instant;

pub type OnExplained<'a> = &'a dyn Fn(&Explanation) -> Result<()>;

pub struct Request<'a> {
    /// Files, or folders of solutions.
    pub solutions: Vec<PathBuf>,
    pub target: Target,
    pub fail_fast: bool,
    pub no_history: bool,
    pub jobs: Option<usize>,
    /// If set, each failure is explained afterwards, and this is told.
    pub why: Option<OnExplained<'a>>,
}

pub fn test(
    mut workspace: Workspace,
    request: &Request,
    observer: &dyn Observer,
) -> Result<Conclusion> {
    let submissions = gather(&mut workspace, request, observer)?;
    Conclusion::of(&judge(&workspace, request, &submissions, observer)?)
}

pub(super) fn gather(
    workspace: &mut Workspace,
    request: &Request,
    observer: &dyn Observer,
) -> Result<Vec<Submission>> {
    workspace.expect_edits();
    Gatherer::new(workspace, &request.target, Purpose::Judging, observer)?
        .gather(&request.solutions)
}

pub(super) fn judge(
    workspace: &Workspace,
    request: &Request,
    submissions: &[Submission],
    observer: &dyn Observer,
) -> Result<Vec<Judgement>> {
    let (toolchain, pool) = (&workspace.toolchain, workspace.pool(request.jobs));
    let judgements =
        Judge { toolchain, pool, fail_fast: request.fail_fast, observer }.judge_all(submissions)?;
    // Only a verdict on all of a problem's cases, under its own rules, says that it is solved.
    let Target { cases_folder, case_names, overrides, .. } = &request.target;
    let is_whole = cases_folder.is_none() && case_names.is_empty() && overrides.keep_the_rules();
    if is_whole && !request.no_history {
        history::remember(workspace, submissions, &judgements, observer);
    }
    if let Some(tell) = request.why {
        for (submission, judgement) in submissions.iter().zip(&judgements) {
            if judgement.failed() && !matches!(judgement.verdict, Verdict::Ce | Verdict::Je) {
                let deadline = Instant::now() + why::USUAL_BUDGET;
                let effort = why::Effort { job: workspace.cancel(), deadline, jobs: request.jobs };
                tell(&why::explain(workspace, submission, Some(judgement), &effort, observer)?)?;
            }
        }
    }
    Ok(judgements)
}
