//! Starts a solution.

use super::Workspace;
use crate::base::error::Explain;
use crate::base::files::{Draft, cannot_write};
use crate::base::text::Locale;
use crate::problem::Naming;
use crate::toolchain;
use anyhow::Result;
use std::path::PathBuf;

pub struct Request {
    pub problem: PathBuf,
    pub language: Option<String>,
    /// For the title at the top of the file.
    pub locale: Locale,
}

pub struct Starter {
    pub path: PathBuf,
    /// What `test` must be told, because the path alone does not say it.
    pub problem_to_name: Option<PathBuf>,
    pub language_to_name: Option<String>,
}

pub fn new(workspace: &Workspace, request: &Request) -> Result<Starter> {
    let (catalogue, languages) = (&workspace.catalogue, &workspace.toolchain.languages);
    let problem = catalogue.resolve(&request.problem)?;
    let Some(id) = &request.language else {
        let ids = languages.ids().collect::<Vec<_>>().join(", ");
        fail!("choose a language with --lang: {ids}", "--lang으로 언어를 고르세요: {ids}");
    };
    let language = languages.named(id)?;
    let name = format!("{}.{}", problem.slug, language.extensions[0]);
    // A problem outside the kit is found through the problem.toml beside the file.
    let path = if problem.is_listed || !request.problem.is_dir() {
        PathBuf::from(&name)
    } else {
        request.problem.join(&name)
    };
    let shown = path.display().to_string();

    let title = problem.summary(&problem.statement(request.locale)).title;
    if path.symlink_metadata().is_ok() {
        fail!(
            "{shown} is already there, and is left as it is",
            "{shown} 파일이 이미 있어 그대로 둡니다"
        );
    }
    Draft::new(&path, toolchain::starter(language, &title))
        .and_then(Draft::create)
        .explain(|| cannot_write(&path))?;

    let folder = workspace.here.join(path.with_file_name(""));
    let is_found = match Naming::of_folder(&folder, catalogue).for_file(&name, catalogue) {
        Naming::Slug(slug) | Naming::Likely(slug) => problem.is_listed && slug == problem.slug,
        Naming::Folder(folder) => {
            dunce::canonicalize(folder).is_ok_and(|folder| folder == problem.folder)
        }
        _ => false,
    };
    let is_usual_language = languages.of_file(&path).is_some_and(|usual| usual.id == language.id);
    Ok(Starter {
        path,
        problem_to_name: (!is_found).then(|| request.problem.clone()),
        language_to_name: (!is_usual_language).then(|| language.id.clone()),
    })
}
