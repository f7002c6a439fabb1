//! Where a new case must go for `test` to give it to one solution's problem, and to no other.

use super::tasks::stem;
use super::{Gatherer, refuse_folder};
use crate::base::escape;
use crate::base::text::Text;
use crate::cases::{self, ADDED_STEM};
use crate::judge::Task;
use crate::problem::{Naming, Problem, ProblemFormat};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// For a folder whose cases are all for one problem.
const SHARED_STEM: &str = "case";

pub struct NewCasePlace {
    /// Has the problem, if one is known, and no cases.
    pub task: Arc<Task>,
    pub folder: PathBuf,
    pub stem: &'static str,
    /// Follows the refusal of an input. Empty unless the problem is only a guess.
    pub if_another_problem: Text,
}

impl Gatherer<'_> {
    pub fn place_for_new_case(&mut self, solution: &Path) -> Result<NewCasePlace> {
        self.ensure_exists(solution)?;
        let instead = text!(
            "add takes the source file that the case is for",
            "add에는 풀이 파일 하나를 지정하세요"
        );
        refuse_folder(solution, instead)?;
        let here = &self.workspace.here;
        let beside = solution.with_file_name("");
        let mut naming = self.naming(&here.join(solution));
        // As `test` does for `src/main.rs`, which has no cases beside it.
        let looks_here = !self.is_told()
            && naming == Naming::Nothing
            && cases::discover_nearby(&here.join(&beside), self.workspace.cancel())?.is_none();
        if looks_here && ProblemFormat::of_folder(here).is_some() {
            naming = Naming::Folder(here.clone());
        }
        let task = match &naming {
            Naming::Folder(folder) => {
                refuse_if_interactive(&self.workspace.catalogue.resolve(folder)?)?;
                self.task(&naming)?
            }
            _ => self.task_for(Some(solution))?.0,
        };
        task.problem.iter().try_for_each(refuse_if_interactive)?;

        let (folder, case_stem) = match (&self.target.cases_folder, &task.problem) {
            (Some(folder), _) => (folder.clone(), SHARED_STEM),
            (None, Some(problem)) if takes_cases_beside(problem, &naming) => {
                refuse_if_another_problems_folder(&here.join(&beside), problem)?;
                (tests_folder(&beside).join(&problem.slug), ADDED_STEM)
            }
            (None, Some(problem)) if problem.format == ProblemFormat::Collection => fail!(
                "ojkit writes nothing into a collection; keep your solution outside it, and name the problem by its number",
                "모음 폴더에는 아무것도 쓰지 않습니다. 풀이를 그 폴더 밖에 두고, 문제는 번호로 지정하세요"
            ),
            (None, Some(problem)) => (problem.cases_folder().join("mine"), SHARED_STEM),
            (None, None) => {
                let found_here = if looks_here {
                    cases::discover_nearby(here, self.workspace.cancel())?
                } else {
                    None
                };
                let tests = found_here.map(|(folder, _)| folder).filter(|folder| folder != here);
                let tests = tests.filter(|folder| folder.is_dir());
                (tests.unwrap_or_else(|| tests_folder(&beside)).join(stem(solution)), ADDED_STEM)
            }
        };
        let if_another_problem = if matches!(naming, Naming::Likely(_)) {
            let tests = escape::path(&tests_folder(&beside).join(stem(solution)));
            text!(
                "; if the solution is for another problem, add -d {tests}",
                ". 다른 문제의 풀이라면 -d {tests} 옵션을 붙이세요"
            )
        } else {
            Text::verbatim("")
        };
        Ok(NewCasePlace { task, folder, stem: case_stem, if_another_problem })
    }
}

/// A kit's cases are left alone where the user's can be checked against a reference solution.
fn takes_cases_beside(problem: &Problem, naming: &Naming) -> bool {
    let is_elsewhere = problem.is_listed && !matches!(naming, Naming::Folder(_));
    problem.is_built_in || (is_elsewhere && problem.reference.is_some())
}

fn tests_folder(beside: &Path) -> PathBuf {
    let existing = beside.join("test");
    if existing.is_dir() { existing } else { beside.join("tests") }
}

fn refuse_if_interactive(problem: &Problem) -> Result<()> {
    if problem.is_interactive || problem.interactor.is_some() {
        let slug = &problem.slug;
        fail!(
            "{slug} is interactive, so a sample is not a case; save the input for its interactor as a .in file among the problem's cases",
            "{slug}은(는) 인터랙티브 문제라 예제를 케이스로 쓸 수 없습니다. 인터랙터가 읽을 입력을 문제의 케이스 폴더에 .in 파일로 저장하세요"
        );
    }
    Ok(())
}

/// A problem takes every case below its folder.
fn refuse_if_another_problems_folder(folder: &Path, problem: &Problem) -> Result<()> {
    if let Some(format) = ProblemFormat::of_folder(folder) {
        let (file, slug) = (format.file_name(), &problem.slug);
        fail!(
            "the solution is beside a {file}, whose problem would get this case too; leave out -p, or move the solution for {slug} to another folder",
            "풀이 옆에 {file}이 있어 그 문제도 이 케이스로 채점하게 됩니다. -p를 빼거나 {slug} 풀이를 다른 폴더로 옮기세요"
        );
    }
    Ok(())
}
