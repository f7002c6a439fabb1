//! The cases near a solution whose problem is not known.

use super::tasks::stem;
use super::{Gatherer, not_in_kit};
use crate::base::text::Text;
use crate::base::{escape, files};
use crate::cases::{self, Suite};
use crate::judge::Task;
use crate::problem::{Naming, ProblemFormat, number_in_path};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::Arc;

impl Gatherer<'_> {
    /// The notes say which cases were chosen.
    pub(super) fn nearby_task(
        &mut self,
        solution: Option<&Path>,
        naming: &Naming,
    ) -> Result<(Arc<Task>, Vec<Text>)> {
        if !self.purpose.needs_cases() {
            return Ok((self.task(&Naming::Nothing)?, Vec::new()));
        }
        let (here, beside) = (Path::new("."), folder_of(solution));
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
        let (suite, notes) = match (solution.zip(saved), found) {
            (Some((solution, (file, mut suite))), found) => {
                let mut notes = vec![using_saved_file(&file)];
                if let Some((_, near)) = found {
                    notes.extend(self.add_near_cases(&mut suite, near, solution));
                }
                (suite, notes)
            }
            (None, Some((folder, mut suite))) => {
                let note = self.keep_cases_of(solution, &folder, &mut suite)?;
                (suite, vec![note])
            }
            (None, None) => return Err(self.lack_of_cases(self.why_no_cases(solution, naming)?)),
        };
        let task = self.workspace.task(None, suite, &self.target.overrides, self.progress)?;
        Ok((self.selected(task)?, notes))
    }

    /// Returns a note, unless none of them is for this solution.
    fn add_near_cases(&self, suite: &mut Suite, mut near: Suite, solution: &Path) -> Option<Text> {
        self.leave_out_others(&mut near, solution);
        let count = near.cases.len();
        if count == 0 {
            return None;
        }
        suite.add(near.cases);
        suite.warnings.extend(near.warnings);
        Some(text!("and {count} more near it", "근처의 케이스 {count}개도 함께 채점합니다"))
    }

    /// Leaves out the cases of other solutions, and says which are used. Keeping none is an error.
    fn keep_cases_of(
        &self,
        solution: Option<&Path>,
        folder: &Path,
        suite: &mut Suite,
    ) -> Result<Text> {
        let left_out = solution.map_or(0, |solution| self.leave_out_others(suite, solution));
        if left_out == 0 && suite.cases.iter().all(|case| case.expected.is_none()) {
            return Err(self.lack_of_cases(text!(
                "the cases beside it were added for other solutions; {advice}",
                "옆에 있는 케이스는 다른 풀이에 추가한 것입니다. {advice}",
                advice = how_to_get_cases(solution)
            )));
        }
        if suite.cases.is_empty() {
            let folder = escape::path(folder);
            return Err(self.lack_of_cases(text!(
                "the cases beside it are all named after other solutions; paste its own with `ojkit add FILE`, or to use them anyway, pass -d {folder}",
                "옆에 있는 케이스는 모두 다른 풀이의 이름을 땄습니다. `ojkit add 파일`로 케이스를 추가하거나, 그래도 쓰려면 -d {folder}를 지정하세요"
            )));
        }
        let folder = folder.strip_prefix(".").unwrap_or(folder).display().to_string();
        let note = match folder.as_str() {
            "" => text!("using the cases in this folder", "이 폴더의 케이스로 채점합니다"),
            _ => text!("using the cases in {folder}", "{folder}의 케이스로 채점합니다"),
        };
        Ok(match left_out {
            0 => note,
            _ => text!(
                "{note}, except {left_out} named after other solutions",
                "{note} (다른 풀이의 이름을 딴 {left_out}개는 제외)",
                note = note
            ),
        })
    }

    fn why_no_cases(&self, solution: Option<&Path>, naming: &Naming) -> Result<Text> {
        let (catalogue, languages) =
            (&self.workspace.catalogue, &self.workspace.toolchain.languages);
        let is_data = |file: &Path| languages.of_file(file).is_none();
        let seen = cases::seen_beside(folder_of(solution), self.workspace.cancel(), is_data)?;
        let trouble = match (naming, solution) {
            (Naming::Unknown(number), _) => not_in_kit(number),
            (_, Some(path)) => {
                let (guess, path) = (catalogue.guess(&stem(path)), path.display());
                text!(
                    "the path {path} names no known problem{guess}",
                    "{path} 경로에 아는 문제가 없습니다{guess}",
                    guess = guess
                )
            }
            (_, None) => {
                text!("this folder names no known problem", "이 폴더의 이름에 아는 문제가 없습니다")
            }
        };
        let number =
            solution.and_then(|path| number_in_path(&self.workspace.here.join(path), catalogue));
        Ok(text!(
            "{trouble}, and there are no cases beside it; {advice}{seen}{offer}",
            "{trouble}. 옆에 케이스도 없습니다. {advice}{seen}{offer}",
            seen = seen,
            offer = catalogue.offer_of_collection(number.as_deref().unwrap_or_default()),
            trouble = trouble,
            advice = how_to_get_cases(solution),
        ))
    }

    /// What CPH or cargo-compete saved for the solution, with the file that holds it.
    pub(super) fn saved_cases(&self, solution: &Path) -> Result<Option<(PathBuf, Suite)>> {
        let Some(file) = cases::saved_file_of(solution) else { return Ok(None) };
        let suite = cases::read_saved(&file, &self.workspace.scratch, self.workspace.cancel())?;
        Ok((!suite.cases.is_empty()).then_some((file, suite)))
    }

    /// Returns how many cases it left out for being named after the sources beside `solution`.
    pub(super) fn leave_out_others(&self, suite: &mut Suite, solution: &Path) -> usize {
        let languages = &self.workspace.toolchain.languages;
        let sources = files::paths_in(folder_of(Some(solution)))
            .filter(|path| languages.of_file(path).is_some());
        let names: Vec<_> = sources.map(|path| stem(&path)).collect();
        suite.leave_out_those_of(&names, &stem(solution))
    }
}

/// The current folder for a command line, or for a bare file name.
fn folder_of(solution: Option<&Path>) -> &Path {
    let folder = solution.and_then(Path::parent).filter(|folder| !folder.as_os_str().is_empty());
    folder.unwrap_or(Path::new("."))
}

pub(super) fn using_saved_file(file: &Path) -> Text {
    let file = file.display();
    text!("using the cases in {file}", "{file}의 케이스로 채점합니다")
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
