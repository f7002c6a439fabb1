//! The cases that `add` has saved for a solution.

use super::resolve::{Purpose, Resolver};
use super::{Job, Target, Workspace};
use crate::base::files;
use crate::cases::{self, Case};
use anyhow::Result;
use std::path::{Path, PathBuf};

pub struct AddedCases {
    /// An absolute path. It need not exist yet.
    pub folder: PathBuf,
    pub cases: Vec<Case>,
    /// Set if the solution is a function.
    pub parameters: Option<Vec<String>>,
    /// A reference solution can supply the expected output.
    pub has_reference: bool,
}

pub fn list(job: &Job, solution: &Path) -> Result<AddedCases> {
    let (workspace, target) = (&Workspace::open(job)?, &Target::default());
    let place = Resolver::new(workspace, target, Purpose::Adding)?.place_for_new_case(solution)?;
    let folder = job.folder.join(&place.folder);
    let has_files = files::paths_in(&folder).any(|path| !files::is_litter(&path));
    let cases =
        if has_files { cases::discover(&folder, workspace.cancel())?.cases } else { Vec::new() };
    Ok(AddedCases {
        folder,
        cases,
        parameters: place.task.function.as_ref().map(|function| function.parameters.clone()),
        has_reference: place
            .task
            .problem
            .as_ref()
            .is_some_and(|problem| problem.reference.is_some()),
    })
}

pub fn remove(case: &Case) -> Result<()> {
    [&case.input].into_iter().chain(&case.expected).try_for_each(|file| files::remove(file))
}
