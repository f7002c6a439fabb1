//! What a solution is judged against: what the flags say, else its path, else the cases near it.

use super::{Gatherer, Purpose};
use crate::base::text::{Text, composed};
use crate::base::{escape, files};
use crate::cases::{self, Case, Suite};
use crate::judge::Task;
use crate::problem::{Naming, ProblemFormat, number_in_path};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::Arc;

impl Gatherer<'_> {
    /// For a solution that the user named, or for a command line. The notes say what was chosen.
    pub(super) fn task_for(&mut self, solution: Option<&Path>) -> Result<(Arc<Task>, Vec<Text>)> {
        let here = &self.workspace.here;
        let naming = self.naming(&solution.map_or_else(|| here.join("-"), |path| here.join(path)));
        let note = match &naming {
            _ if self.is_told() => None,
            Naming::Slug(slug) | Naming::Likely(slug) => Some(text!(
                "the path names the problem {slug}",
                "경로를 보고 {slug} 문제로 채점합니다"
            )),
            Naming::Folder(folder) => {
                let file = ProblemFormat::of_folder(folder).unwrap_or_default().file_name();
                Some(text!("using the {file} beside it", "같은 폴더의 {file}로 채점합니다"))
            }
            Naming::Ambiguous(name, [first, second]) => {
                fail!(
                    "{name} names two problems, {first} and {second}; choose one with -p",
                    "{name}에 문제가 둘 있습니다: {first}, {second}. -p로 하나를 고르세요"
                )
            }
            Naming::Unknown(_) | Naming::Nothing => return self.nearby_task(solution, &naming),
        };
        if let Naming::Likely(number) = &naming
            && self.workspace.catalogue.find(number).is_none()
            && let Err(unusable) = self.task(&naming)
        {
            // What works without a collection must work with one.
            let why = Text::from(&unusable);
            let (task, notes) =
                self.nearby_task(solution, &Naming::Nothing).map_err(|_| unusable)?;
            return Ok((task, [vec![why], notes].concat()));
        }
        self.task_with_own_cases(solution, &naming, note)
    }

    /// `note` says how the problem was chosen.
    pub(super) fn task_with_own_cases(
        &mut self,
        solution: Option<&Path>,
        naming: &Naming,
        note: Option<Text>,
    ) -> Result<(Arc<Task>, Vec<Text>)> {
        let task = self.task(naming)?;
        let mut notes = Vec::from_iter(note);
        let wants_own = self.purpose == Purpose::Judging && self.target.cases_folder.is_none();
        let Some(solution) = solution else { return Ok((self.selected(task, Vec::new())?, notes)) };
        if !wants_own && !matches!(naming, Naming::Likely(_)) {
            return Ok((self.selected(task, Vec::new())?, notes));
        }
        let own = self.own_cases(solution, &task)?;
        if let Naming::Likely(slug) = naming
            && own.are_for_another_problem
        {
            let (task, mut notes) = self.nearby_task(Some(solution), &Naming::Nothing)?;
            notes.push(text!(
                "the path suggests {slug}, but the cases beside it are not valid for that problem; -p {slug} chooses it anyway",
                "경로는 {slug} 문제처럼 보이지만 옆에 있는 케이스가 그 문제의 입력이 아닙니다. 그 문제로 채점하려면 -p {slug}"
            ));
            return Ok((task, notes));
        }
        if !wants_own {
            return Ok((self.selected(task, Vec::new())?, notes));
        }
        notes.extend(own.notes);
        Ok((self.selected(task, own.usable)?, notes))
    }

    /// With `more` cases, and then only those that `--case` names.
    pub(super) fn selected(&self, mut task: Arc<Task>, more: Vec<Case>) -> Result<Arc<Task>> {
        if !more.is_empty() {
            Arc::make_mut(&mut task).suite.add(more);
        }
        if !self.target.case_names.is_empty() {
            Arc::make_mut(&mut task).suite.select(&self.target.case_names)?;
        }
        Ok(task)
    }

    fn nearby_task(
        &mut self,
        solution: Option<&Path>,
        naming: &Naming,
    ) -> Result<(Arc<Task>, Vec<Text>)> {
        if !self.purpose.needs_cases() {
            return Ok((self.task(&Naming::Nothing)?, Vec::new()));
        }
        let here = Path::new(".");
        let beside = solution
            .and_then(Path::parent)
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(here);
        let mut found = cases::discover_nearby(beside, self.workspace.cancel())?;
        let saved = solution.map(|path| self.saved_cases(path)).transpose()?.flatten();
        // As with `src/main.rs` and `test/`. Loose files here may be another solution's.
        if found.is_none() && beside != here && *naming == Naming::Nothing {
            if let Some(format) = ProblemFormat::of_folder(here) {
                let (file, naming) =
                    (format.file_name(), Naming::Folder(self.workspace.here.clone()));
                let note =
                    text!("using the {file} in this folder", "이 폴더의 {file}로 채점합니다");
                return self.task_with_own_cases(solution, &naming, Some(note));
            }
            found = cases::discover_nearby(here, self.workspace.cancel())?
                .filter(|(folder, _)| folder != here);
        }
        if let (Some((file, mut suite)), Some(solution)) = (saved, solution) {
            let file = file.display();
            let mut notes =
                vec![text!("using the cases in {file}", "{file}의 케이스로 채점합니다")];
            if let Some((_, mut near)) = found {
                near.leave_out_those_of(&self.sources_in(beside), &stem(solution));
                if let count @ 1.. = near.cases.len() {
                    notes.push(text!(
                        "and {count} more near it",
                        "근처의 케이스 {count}개도 함께 채점합니다"
                    ));
                    suite.add(near.cases);
                    suite.warnings.extend(near.warnings);
                }
            }
            let task = self.workspace.task(None, suite, &self.target.overrides, self.progress)?;
            return Ok((self.selected(task, Vec::new())?, notes));
        }
        let Some((folder, mut suite)) = found else {
            let languages = &self.workspace.toolchain.languages;
            let is_data = |file: &Path| languages.of_file(file).is_none();
            let seen = cases::seen_beside(beside, self.workspace.cancel(), is_data)?;
            let trouble = match (naming, solution) {
                (Naming::Unknown(number), _) => {
                    text!("problem {number} is not in the kit", "{number}번 문제는 키트에 없습니다")
                }
                (_, Some(path)) => {
                    let guess = self.workspace.catalogue.guess(&stem(path));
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
            let catalogue = &self.workspace.catalogue;
            let number = solution
                .and_then(|path| number_in_path(&self.workspace.here.join(path), catalogue));
            fail!(
                "{trouble}, and there are no cases beside it; {advice}{seen}{offer}",
                "{trouble}. 옆에 케이스도 없습니다. {advice}{seen}{offer}",
                seen = seen,
                offer = catalogue.offer_of_collection(number.as_deref().unwrap_or_default()),
                trouble = trouble,
                advice = how_to_get_cases(solution),
            );
        };
        let left_out = solution
            .map_or(0, |path| suite.leave_out_those_of(&self.sources_in(beside), &stem(path)));
        if left_out == 0 && suite.cases.iter().all(|case| case.expected.is_none()) {
            fail!(
                "the cases beside it were added for other solutions; {advice}",
                "옆에 있는 케이스는 다른 풀이에 추가한 것입니다. {advice}",
                advice = how_to_get_cases(solution)
            );
        }
        if suite.cases.is_empty() {
            let folder = escape::path(&folder);
            fail!(
                "the cases beside it are all named after other solutions; paste its own with `ojkit add FILE`, or to use them anyway, pass -d {folder}",
                "옆에 있는 케이스는 모두 다른 풀이의 이름을 땄습니다. `ojkit add 파일`로 케이스를 추가하거나, 그래도 쓰려면 -d {folder}를 지정하세요"
            );
        }
        let folder = folder.strip_prefix(here).unwrap_or(&folder).display().to_string();
        let note = match folder.as_str() {
            "" => text!("using the cases in this folder", "이 폴더의 케이스로 채점합니다"),
            _ => text!("using the cases in {folder}", "{folder}의 케이스로 채점합니다"),
        };
        let note = match left_out {
            0 => note,
            _ => text!(
                "{note}, except {left_out} named after other solutions",
                "{note} (다른 풀이의 이름을 딴 {left_out}개는 제외)",
                note = note
            ),
        };
        let task = self.workspace.task(None, suite, &self.target.overrides, self.progress)?;
        Ok((self.selected(task, Vec::new())?, vec![note]))
    }

    /// What CPH or cargo-compete saved for the solution, with the file that holds it.
    pub(super) fn saved_cases(&self, solution: &Path) -> Result<Option<(PathBuf, Suite)>> {
        let Some(file) = cases::saved_file_of(solution) else { return Ok(None) };
        let suite = cases::read_saved(&file, &self.workspace.scratch, self.workspace.cancel())?;
        Ok((!suite.cases.is_empty()).then_some((file, suite)))
    }

    /// Their names, without extensions.
    pub(super) fn sources_in(&self, folder: &Path) -> Vec<String> {
        let paths = files::paths_in(folder);
        let languages = &self.workspace.toolchain.languages;
        paths.filter(|path| languages.of_file(path).is_some()).map(|path| stem(&path)).collect()
    }

    /// `Naming::Nothing` where the flags say what to judge against.
    pub(super) fn naming(&mut self, absolute: &Path) -> Naming {
        if self.is_told() {
            return Naming::Nothing;
        }
        let catalogue = &self.workspace.catalogue;
        let folder = absolute.parent().unwrap_or(absolute);
        let of_folder = self
            .folders
            .entry(folder.to_owned())
            .or_insert_with(|| Naming::of_folder(&files::without_dots(folder), catalogue));
        let name = files::name_of(absolute);
        of_folder.for_file(&name, catalogue).or_collected(&files::without_dots(absolute), catalogue)
    }

    /// Made once for each problem, with all its cases. `Naming::Nothing` stands for what `-p` and `-d` say.
    pub(super) fn task(&mut self, naming: &Naming) -> Result<Arc<Task>> {
        if !self.tasks.contains_key(naming) {
            let task = self.load_task(naming);
            self.workspace.cancel().check()?;
            self.tasks.insert(naming.clone(), task.map_err(|error| Text::from(&error)));
        }
        self.tasks[naming].clone().map_err(Into::into)
    }

    fn load_task(&self, naming: &Naming) -> Result<Arc<Task>> {
        let name = match naming {
            Naming::Folder(folder) => Some(folder.as_path()),
            Naming::Slug(slug) | Naming::Likely(slug) => Some(Path::new(slug)),
            _ => self.target.problem.as_deref(),
        };
        let problem = name.map(|name| self.workspace.catalogue.resolve(name)).transpose()?;
        let mut problem = match problem {
            Some(mut problem) if self.purpose == Purpose::Running => {
                problem.checker = None;
                Some(problem)
            }
            Some(problem) => Some(self.workspace.ready(problem, self.progress)?),
            None => None,
        };
        let suite = match (&self.target.cases_folder, &mut problem) {
            _ if !self.purpose.needs_cases() => Suite::default(),
            (Some(folder), _) => cases::discover_given(
                folder,
                self.workspace.cache(),
                &self.workspace.scratch,
                self.workspace.cancel(),
            )?,
            (None, Some(problem)) => {
                self.refuse_if_just_started(problem)?;
                self.workspace.suite(problem, self.progress)?
            }
            (None, None) => Suite::default(),
        };
        self.workspace.task(problem, suite, &self.target.overrides, self.progress)
    }
}

fn how_to_get_cases(solution: Option<&Path>) -> Text {
    let Some(solution) = solution else {
        return text!(
            "pass -p PROBLEM or -d FOLDER, or save 1.in and 1.out there",
            "-p 문제 또는 -d 폴더를 지정하거나, 1.in과 1.out을 만드세요"
        );
    };
    let solution = escape::path(solution);
    text!(
        "paste a sample with `ojkit add {solution}`, or pass -p PROBLEM or -d FOLDER",
        "`ojkit add {solution}`로 예제를 붙여 넣거나, -p 문제 또는 -d 폴더를 지정하세요"
    )
}

pub(super) fn stem(path: &Path) -> String {
    composed(path.file_stem().unwrap_or_default())
}
