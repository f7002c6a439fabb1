//! Writes problems' cases from their recipes, or prints inputs of a problem or a shape.

use super::{Event, Job, Workspace};
use crate::base::error::Context;
use crate::base::files::{self, Draft, cannot_write, make_folders_for};
use crate::base::text::Text;
use crate::cases::PIN_EXTENSION;
use crate::inputs::{Chosen, Source};
use crate::judge::{self, Worker};
use crate::problem::Problem;
use crate::shape::Shape;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Request {
    /// Empty for every problem with recipes.
    pub problems: Vec<PathBuf>,
    pub out: Option<PathBuf>,
    pub seed: Option<u64>,
    /// Replace case files that differ.
    pub force: bool,
}

pub struct Generated {
    pub slug: String,
    pub folder: PathBuf,
    pub case_count: usize,
    pub files_written: usize,
}

pub struct InputsRequest {
    /// The one problem whose inputs are wanted, unless there is a shape.
    pub problems: Vec<PathBuf>,
    pub shape: Option<String>,
    pub count: u32,
    pub largest: bool,
    pub seed: Option<u64>,
}

pub fn inputs(job: &Job, request: &InputsRequest) -> Result<()> {
    let workspace = &Workspace::open(job)?;
    let shape = request.shape.as_deref().map(Shape::from_flag).transpose()?;
    let problem = match &request.problems[..] {
        [] if shape.is_some() => Problem::default(),
        [name] => workspace.ready(workspace.catalogue.resolve(name)?)?,
        _ => fail!(
            "--count and --largest print inputs of one problem, or of a --shape; name one",
            "--count와 --largest는 문제 하나나 --shape의 입력을 출력합니다. 하나를 지정하세요"
        ),
    };
    let shape = shape.map(|shape| shape.like(problem.shape.as_ref())).transpose()?;
    let chosen = Chosen { shape: shape.as_ref(), ..Chosen::default() };
    let source = Source::of(&problem, chosen, workspace.workshop())?.context(|| {
        let slug = &problem.slug;
        text!(
            "nothing says what the inputs of {slug} look like; describe them with --shape",
            "{slug}의 입력 모양을 알 수 없습니다. --shape로 알려 주세요"
        )
    })?;
    let mut numbers = 0..;
    source.examples(request.count, request.largest, request.seed.unwrap_or_default(), |text| {
        job.emit(Event::MadeInput { number: numbers.next().unwrap_or_default(), text })
    })
}

pub fn generate(job: &Job, request: &Request) -> Result<()> {
    let workspace = &Workspace::open(job)?;
    let mut problems = workspace.catalogue.resolve_all(&request.problems)?;
    if request.problems.is_empty() {
        problems.retain(|problem| {
            problem.has_recipes() && (request.out.is_some() || !problem.is_built_in)
        });
    }
    if problems.is_empty() {
        fail!(
            "no problem on disk has a [cases] table; to write out the built-in ones, pass --out DIR",
            "[cases] 표가 있는 문제 폴더가 없습니다. 내장 문제의 케이스를 꺼내려면 --out 폴더를 지정하세요"
        );
    }
    let workbench = &mut Worker::new(&workspace.scratch)?.workbench;
    for problem in problems {
        let slug = problem.slug.clone();
        let folder = match &request.out {
            Some(out) => out.join(&slug),
            None if problem.is_built_in => fail!(
                "{slug} is built in; say where to write its cases with --out DIR",
                "{slug}은(는) 내장 문제입니다. 케이스를 쓸 곳을 --out 폴더로 지정하세요"
            ),
            None => problem.home_of_cases(),
        };
        let files =
            judge::generate_cases(&problem, request.seed, &workspace.toolchain, workbench, job)
                .context(|| Text::verbatim(&slug))?;
        let case_count = files.len() / 2;
        let files_written = files::open_typed(&job.folder, &folder, |real| {
            let files = files.into_iter().map(|(name, contents)| (real.join(name), contents));
            write_changed(files.collect(), request.force)
        })?;
        job.emit(Event::MadeCases(&Generated { slug, folder, case_count, files_written }))?;
    }
    Ok(())
}

/// Returns how many it wrote. Without `force`, writes none if one would replace a file.
fn write_changed(mut files: Vec<(PathBuf, Vec<u8>)>, force: bool) -> Result<usize> {
    let outdated: Vec<_> = files
        .iter()
        .filter_map(|(path, _)| other_form(path))
        .filter(|path| path.exists())
        .collect();
    files.retain(|(path, contents)| {
        !path.is_file() || fs::read(path).ok().as_ref() != Some(contents)
    });
    let mut replaced = files.iter().map(|(path, _)| path).chain(&outdated);
    if !force && let Some(path) = replaced.find(|path| path.exists()) {
        let path = path.display();
        fail!(
            "{path} differs from what its recipe makes; to replace it, add --force",
            "{path}의 내용이 새로 만든 것과 다릅니다. 덮어쓰려면 --force를 붙이세요"
        );
    }
    // All are written before any is put in place, so a full disk leaves no input with an old output.
    let mut drafts = Vec::new();
    for (path, contents) in &files {
        let draft = make_folders_for(path).and_then(|()| Draft::new(path, contents));
        drafts.push((path, draft.context(|| cannot_write(path))?));
    }
    for (path, draft) in drafts {
        draft.replace().context(|| cannot_write(path))?;
    }
    outdated.iter().try_for_each(|path| files::remove(path))?;
    Ok(files.len())
}

/// An expected output is kept whole or as its hash. One left in the other form would be believed.
fn other_form(path: &Path) -> Option<PathBuf> {
    match path.extension()?.to_str()? {
        "out" => Some(path.with_extension(format!("out.{PIN_EXTENSION}"))),
        PIN_EXTENSION => Some(path.with_extension("")),
        _ => None,
    }
}
