//! Turns the solutions on a command line into submissions, each with what to judge it against.

use super::Session;
use super::options::{CaseChoice, Target};
use crate::cases::{self, Suite};
use crate::judge::{Entrant, Overrides, Submission, Task};
use crate::problem::{FolderNaming, Naming, Problem, Variant};
use crate::toolchain::{self, Language};
use crate::{cancel, text, text::Text, verdict::Verdict};
use anyhow::{Context, Result, anyhow, bail};
use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};
use std::{env, fs, io::ErrorKind, sync::Arc};

pub struct Gatherer<'a> {
    session: &'a Session,
    target: &'a Target,
    overrides: Overrides,
    choice: &'a CaseChoice,
    needs_cases: bool,
    language: Option<&'a Arc<Language>>,
    folders: HashMap<PathBuf, FolderNaming>,
    tasks: HashMap<Naming, Result<Arc<Task>, Text>>,
}

impl<'a> Gatherer<'a> {
    pub fn new(
        session: &'a Session,
        target: &'a Target,
        choice: &'a CaseChoice,
        overrides: Overrides,
    ) -> Result<Self> {
        let language =
            target.lang.as_ref().map(|id| session.toolchain.languages.named(id)).transpose()?;
        let (folders, tasks) = Default::default();
        Ok(Self { session, target, overrides, choice, needs_cases: true, language, folders, tasks })
    }

    /// For a command that makes its own inputs.
    pub fn without_cases(self) -> Self {
        Self { needs_cases: false, ..self }
    }

    /// The variants of the problem that `-p` names.
    pub fn variants(&mut self) -> Result<Vec<Submission>> {
        let task = self.task(&Naming::Nothing)?;
        let variants = task.problem.iter().flat_map(|problem| &problem.variants);
        Ok(variants.map(|variant| of_variant(variant, &task, self.session)).collect())
    }

    fn is_told(&self) -> bool {
        self.target.problem.is_some() || self.choice.folder.is_some()
    }

    pub fn gather(&mut self, solutions: &[PathBuf]) -> Result<Vec<Submission>> {
        let mut submissions = Vec::new();
        if let Some(line) = &self.target.command {
            let (task, notes) = self.task_for(None)?;
            submissions.push(Submission {
                notes,
                ..Submission::new(line, Entrant::CommandLine(line.clone()), Ok(task))
            });
        }
        solutions.iter().try_for_each(|path| self.ensure_exists(path))?;
        for path in solutions {
            if path.is_dir() {
                submissions.extend(self.below(path)?);
                continue;
            }
            let language = self.language.or_else(|| self.session.toolchain.languages.of_file(path));
            let entrant = Entrant::File(path.clone(), language.cloned());
            let (task, notes) = self.task_for(Some(path))?;
            submissions.push(Submission {
                notes,
                ..Submission::new(path.display().to_string(), entrant, Ok(task))
            });
        }
        Ok(submissions)
    }

    fn ensure_exists(&self, path: &Path) -> Result<()> {
        let (name, shown) =
            (path.file_name().unwrap_or_default().to_string_lossy(), path.display());
        match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            found => return found.map(drop).with_context(|| format!("cannot open {shown}")),
        }
        let folder = std::path::absolute(path)?.with_file_name("");
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let neighbours: Vec<_> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        let mut advice = text::guess(&name, neighbours.iter().map(String::as_str));
        if advice.en.is_empty() && self.session.catalogue.find(&name).is_some() {
            advice = text!("; to name a problem, write -p {name}", ". 문제를 지정하려면 -p {name}");
        }
        let folder = folder.display();
        bail!(text!(
            "cannot open {shown}: no such file in {folder}{advice}",
            "{folder}에 {name} 파일이 없습니다{advice}",
            advice = advice
        ))
    }

    /// For a solution that the user named, or for a command line. The notes say what was chosen.
    fn task_for(&mut self, solution: Option<&Path>) -> Result<(Arc<Task>, Vec<Text>)> {
        if self.is_told() {
            return Ok((self.task(&Naming::Nothing)?, Vec::new()));
        }
        let here = env::current_dir().context("cannot open the current folder")?;
        let naming = self.naming(&solution.map_or_else(|| here.join("-"), |path| here.join(path)));
        let note = match &naming {
            Naming::Slug(slug) => {
                text!("the path names the problem {slug}", "경로를 보고 {slug} 문제로 채점합니다")
            }
            Naming::Folder(_) => {
                text!("using the problem.toml beside it", "같은 폴더의 problem.toml로 채점합니다")
            }
            Naming::Ambiguous(name, [first, second]) => {
                bail!("{name} names two problems, {first} and {second}; choose one with -p")
            }
            _ if !self.needs_cases => return Ok((self.task(&Naming::Nothing)?, Vec::new())),
            Naming::Unknown(_) | Naming::Nothing => return self.nearby_task(solution, &naming),
        };
        Ok((self.task(&naming)?, vec![note]))
    }

    fn nearby_task(
        &self,
        solution: Option<&Path>,
        naming: &Naming,
    ) -> Result<(Arc<Task>, Vec<Text>)> {
        let here = Path::new(".");
        let beside = solution
            .and_then(Path::parent)
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(here);
        let mut found = cases::discover_nearby(beside)?;
        // As with `src/main.rs` and `test/`. Loose files here may be another solution's.
        if found.is_none() && beside != here && *naming == Naming::Nothing {
            found = cases::discover_nearby(here)?.filter(|(folder, _)| folder != here);
        }
        let Some((folder, suite)) = found else {
            let trouble = match (naming, solution) {
                (Naming::Unknown(number), _) => {
                    text!("problem {number} is not in the kit", "{number}번 문제는 키트에 없습니다")
                }
                (_, Some(path)) => {
                    let guess = self
                        .session
                        .catalogue
                        .guess(&path.file_stem().unwrap_or_default().to_string_lossy());
                    let path = path.display();
                    text!(
                        "the path {path} names no known problem{guess}",
                        "{path} 경로에 아는 문제가 없습니다{guess}",
                        guess = guess
                    )
                }
                (_, None) => text!(
                    "this folder names no known problem",
                    "이 폴더의 이름에 아는 문제가 없습니다"
                ),
            };
            bail!(text!(
                "{trouble}, and there are no cases beside it; pass -p PROBLEM or -d FOLDER, or save 1.in and 1.out there",
                "{trouble}. 옆에 케이스도 없습니다. -p 문제 또는 -d 폴더를 지정하거나, 1.in과 1.out을 만드세요",
                trouble = trouble,
            ));
        };
        let folder = folder.strip_prefix(here).unwrap_or(&folder).display().to_string();
        let note = match folder.as_str() {
            "" => text!("using the cases in this folder", "이 폴더의 케이스로 채점합니다"),
            _ => text!("using the cases in {folder}", "{folder}의 케이스로 채점합니다"),
        };
        Ok((self.build_task(None, suite)?, vec![note]))
    }

    /// Every source below `folder`. Nothing about one of them is an error.
    fn below(&mut self, folder: &Path) -> Result<Vec<Submission>> {
        let is_told = self.is_told();
        if is_told {
            self.task(&Naming::Nothing)?;
        }
        let here = env::current_dir().unwrap_or_default();
        let mut submissions = Vec::new();
        for path in self.session.files_below(folder)? {
            cancel::check()?;
            let Some(usual) = self.session.toolchain.languages.of_file(&path) else { continue };
            let language = self
                .language
                .filter(|chosen| chosen.extensions.contains(&usual.extensions[0]))
                .unwrap_or(usual);
            let skip = |why| Err((Verdict::Skip, why));
            let absolute = here.join(&path);
            let task = match if is_told { Naming::Nothing } else { self.naming(&absolute) } {
                Naming::Nothing if !is_told => {
                    skip(text!("its path names no known problem", "경로에 아는 문제가 없습니다"))
                }
                Naming::Unknown(number) => skip(text!(
                    "problem {number} is not in the kit",
                    "{number}번 문제는 키트에 없습니다"
                )),
                Naming::Ambiguous(_, [first, second]) => skip(text!(
                    "its path names two problems, {first} and {second}",
                    "경로에 문제가 둘 있습니다: {first}, {second}"
                )),
                _ if !toolchain::can_start(&path, language) => {
                    skip(text!("it has no main method", "main 메서드가 없습니다"))
                }
                naming => self.task(&naming).map_err(|error| (Verdict::Je, Text::from(&error))),
            };
            if task.as_ref().is_ok_and(|task| self.is_part_of_the_judge(&path, task)) {
                continue;
            }
            let label = path.strip_prefix(".").unwrap_or(&path).display().to_string();
            submissions.push(Submission {
                was_found: true,
                ..Submission::new(label, Entrant::File(path, Some(language.clone())), task)
            });
        }
        if submissions.is_empty() {
            bail!("no source files below {}", folder.display());
        }
        Ok(submissions)
    }

    fn is_part_of_the_judge(&self, path: &Path, task: &Task) -> bool {
        let chosen = [&self.overrides.checker, &self.overrides.interactor].into_iter().flatten();
        let mut programs = chosen.chain(task.problem.iter().flat_map(Problem::tools));
        programs.any(|program| {
            program.file_name() == path.file_name() && fs::read(program).ok() == fs::read(path).ok()
        })
    }

    fn naming(&mut self, absolute: &Path) -> Naming {
        let catalogue = &self.session.catalogue;
        let folder = absolute.parent().unwrap_or(absolute);
        let of_folder = self
            .folders
            .entry(folder.to_owned())
            .or_insert_with(|| Naming::of_folder(&without_dots(folder), catalogue));
        of_folder.for_file(&absolute.file_name().unwrap_or_default().to_string_lossy(), catalogue)
    }

    /// Made once for each problem. `Naming::Nothing` stands for what `-p` and `-d` say.
    fn task(&mut self, naming: &Naming) -> Result<Arc<Task>> {
        if !self.tasks.contains_key(naming) {
            let task = self.load_task(naming);
            cancel::check()?;
            self.tasks.insert(naming.clone(), task.map_err(|error| Text::from(&error)));
        }
        self.tasks[naming].clone().map_err(|why| anyhow!(why))
    }

    fn load_task(&self, naming: &Naming) -> Result<Arc<Task>> {
        let name = match naming {
            Naming::Folder(folder) => Some(folder.as_path()),
            Naming::Slug(slug) => Some(Path::new(slug)),
            _ => self.target.problem.as_deref(),
        };
        let problem = name.map(|name| self.session.catalogue.resolve(name)).transpose()?;
        let suite = match (&self.choice.folder, &problem) {
            _ if !self.needs_cases => Suite::default(),
            (Some(folder), _) => cases::discover(folder)?,
            (None, problem) => {
                problem.as_ref().map(Problem::suite).transpose()?.unwrap_or_default()
            }
        };
        self.build_task(problem, suite)
    }

    fn build_task(&self, problem: Option<Problem>, mut suite: Suite) -> Result<Arc<Task>> {
        suite.select(&self.choice.names)?;
        self.session.task(problem, suite, &self.overrides)
    }
}

pub fn of_variant(variant: &Variant, task: &Arc<Task>, session: &Session) -> Submission {
    let language = session.toolchain.languages.of_program(&variant.path).cloned();
    // A package's authors chose its languages, and need not share ours.
    let was_found = task.problem.as_ref().is_some_and(|problem| problem.is_kattis_package);
    let task = match language {
        None if was_found => {
            Err((Verdict::Skip, text!("its language is not known", "알 수 없는 언어입니다")))
        }
        _ => Ok(task.clone()),
    };
    let submission =
        Submission::new(&variant.name, Entrant::File(variant.path.clone(), language), task);
    Submission { expected: Some(variant.verdicts.clone()), was_found, ..submission }
}

/// `9663/../1000` is no longer in `9663`.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}
