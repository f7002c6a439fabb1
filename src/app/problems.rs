//! Lists the problems, and shows one.

use super::Workspace;
use super::history::{History, Standing};
use crate::base::progress::Progress;
use crate::base::settings;
use crate::base::text::{Locale, Text};
use crate::problem::{Statement, Summary};
use anyhow::Result;
use std::path::Path;

pub struct ProblemList(pub Vec<(Summary, Standing)>);

pub struct ProblemPage {
    pub summary: Summary,
    pub statement: Statement,
    /// Input and expected output.
    pub samples: Vec<[String; 2]>,
    pub shows_hint: bool,
    /// What the user called it.
    pub name: String,
}

pub fn list(workspace: &Workspace, locale: Locale, progress: &dyn Progress) -> ProblemList {
    let history = History::load(workspace, progress);
    let mut rows = Vec::new();
    for listing in workspace.catalogue.all() {
        match listing.summary(locale) {
            Ok(summary) => rows.push((summary, history.standing(&listing.slug))),
            Err(error) => progress.warn(&Text::from(&error)),
        }
    }
    ProblemList(rows)
}

pub fn show(
    workspace: &Workspace,
    name: &Path,
    locale: Locale,
    shows_hint: bool,
) -> Result<ProblemPage> {
    let problem = workspace.catalogue.resolve(name)?;
    let statement = problem.statement(locale);
    // A problem that is still being written may have no cases yet.
    let suite = problem.suite(workspace.cancel()).unwrap_or_default();
    let mut samples = Vec::new();
    for case in suite.cases.iter().filter(|case| case.is_sample() && case.pin().is_none()) {
        if let Some(expected) = &case.expected {
            samples.push([settings::read(&case.input)?, settings::read(expected)?]);
        }
    }
    let (summary, name) = (problem.summary(&statement), name.display().to_string());
    Ok(ProblemPage { summary, statement, samples, shows_hint, name })
}
