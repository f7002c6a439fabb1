//! Gets a collection's problem ready: its cases are made on first use, and kept in the cache.

mod answers;
mod failure;
mod inputs;

pub(super) use failure::Failure;

use super::{JudgeProgram, Workbench};
use crate::base::error::Context;
use crate::base::files::{self, cannot_read};
use crate::base::parallel;
use crate::base::progress::Progress;
use crate::base::scratch::Scratch;
use crate::base::text::Text;
use crate::cache::{Entry, Key};
use crate::check::Mode;
use crate::problem::collection::{self, CaseSources, JudgedOn};
use crate::problem::{MADE_CASES, Problem};
use crate::toolchain::{ForeignProgram, Program, Role, Toolchain};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const CHOICES: &str = "choices.json";
/// More would add seconds to the first judgement, and little else.
const MOST_GENERATORS: usize = 2;

/// A validator, a generator and a reference end sooner on two cores if none waits for another.
const LEAST_LANES: usize = 3;

/// What was found to work, kept beside the cases. Programs are named by their files.
#[derive(Default, Serialize, Deserialize)]
struct Choices {
    reference: PathBuf,
    generator: Option<PathBuf>,
    /// The reference lays an answer out otherwise than a sample does, so either layout may be right.
    is_layout_disputed: bool,
    passed_over: Vec<Text>,
    /// A program failed that may work next time.
    is_provisional: bool,
    /// That program was a generator.
    lacks_cases: bool,
}

struct CaseBuilder<'a> {
    case_sources: &'a CaseSources,
    validator: Option<&'a Path>,
    toolchain: &'a Toolchain,
    workbench: Workbench,
    /// Where the cases go.
    folder: PathBuf,
    choices: Choices,
}

/// Any other problem is ready as it is.
pub fn make_ready(
    mut problem: Problem,
    toolchain: &Toolchain,
    scratch: &Scratch,
    progress: &dyn Progress,
) -> Result<Problem> {
    let Some(case_sources) = &mut problem.case_sources else { return Ok(problem) };
    let (slug, name) = (&problem.slug, collection::NAME);
    toolchain.adopt(case_sources.programs());
    let cannot_judge = || {
        text!(
            "problem {slug} of {name} cannot be judged (to use cases of your own, pass -d FOLDER)",
            "{name}의 {slug}번 문제로는 채점할 수 없습니다 (내 케이스로 채점하려면 -d 폴더)"
        )
    };
    if let Some(shortfall) = case_sources.shortfall() {
        build_checker(case_sources, toolchain).context(cannot_judge)?;
        let is_on_samples = case_sources.judged_on() == JudgedOn::Samples;
        case_sources.fixed_cases.retain(|case| is_on_samples && case.expected.is_some());
        problem.reference = None;
        problem.lacks_cases = true;
        problem.remarks.push(shortfall);
        return Ok(problem);
    }
    let key = key(case_sources, toolchain).context(cannot_judge)?;
    let validator = problem.validator.as_deref().filter(|_| !case_sources.has_no_input);
    let entry = made_cases((case_sources, validator), &key, slug, toolchain, scratch, progress);
    toolchain.cancel.check()?;
    let entry = entry.context(cannot_judge)?;
    let choices: Choices = serde_json::from_slice(&fs::read(entry.path.join(CHOICES))?)?;
    let has_sample = case_sources.fixed_cases.iter().any(|case| case.expected.is_some());
    case_sources.made = Some(Arc::new(entry));
    case_sources.key = Some(key.with(choices.reference.as_os_str().as_encoded_bytes()).name());
    problem.reference = Some(problem.folder.join(choices.reference));
    problem.generator = choices.generator.map(|file| problem.folder.join(file));
    if choices.is_layout_disputed {
        problem.comparison.mode = Mode::Tokens;
    }
    problem.remarks.push(text!("the cases come from {name}", "케이스는 {name}에서 가져왔습니다"));
    if !has_sample {
        problem.remarks.push(text!(
            "no sample confirms its reference solution, so check a WA by hand",
            "기준 풀이를 확인할 예제가 없는 문제입니다. WA가 나오면 직접 계산해서 확인하세요"
        ));
    }
    if choices.lacks_cases {
        problem.lacks_cases = true;
        progress.warn(&text!(
            "some cases of {slug} could not be made this time, so a wrong solution may pass; the next run tries again",
            "이번에는 {slug}의 케이스 일부를 만들지 못해서 틀린 풀이도 통과할 수 있습니다. 다음 실행에서 다시 시도합니다"
        ));
    }
    problem.remarks.extend(choices.passed_over);
    Ok(problem)
}

fn made_cases(
    (case_sources, validator): (&CaseSources, Option<&Path>),
    key: &Key,
    slug: &str,
    toolchain: &Toolchain,
    scratch: &Scratch,
    progress: &dyn Progress,
) -> Result<Entry> {
    if let Some(entry) = toolchain.cache.get(key) {
        return Ok(entry);
    }
    progress.begin(
        &text!("making cases for {slug} (only once)", "{slug}의 케이스를 만드는 중 (처음 한 번만)"),
        0,
    );
    let (draft, work) = (toolchain.cache.draft()?, scratch.folder("making")?);
    let (workbench, choices) = (Workbench::new(work.path()), Choices::default());
    let folder = draft.path().join(MADE_CASES);
    let choices =
        CaseBuilder { case_sources, validator, toolchain, workbench, folder, choices }.make()?;
    files::write_with_folders(&draft.path().join(CHOICES), serde_json::to_vec(&choices)?)?;
    if choices.is_provisional {
        return Ok(Entry::unstored(draft));
    }
    toolchain.cache.put(key, draft)
}

fn build_checker(case_sources: &CaseSources, toolchain: &Toolchain) -> Result<Option<Program>> {
    let Some(checker) = &case_sources.checker else { return Ok(None) };
    match toolchain.build_trusted(Role::Checker, &checker.path) {
        Ok(program) => Ok(Some(program)),
        Err(error) => Err(Failure::of_build(&error, Role::Checker, &checker.path).why.into()),
    }
}

/// Other tools or flags change the key too, since more programs may then work.
fn key(case_sources: &CaseSources, toolchain: &Toolchain) -> Result<Key> {
    let mut key = Key::of("collected cases, with only lasting failures");
    for path in &case_sources.files {
        let contents = fs::read(path).context(|| cannot_read(path))?;
        key = key.with(file_name(path).as_os_str().as_encoded_bytes()).with(contents);
    }
    for ForeignProgram { path, testlib, .. } in case_sources.programs() {
        key = key.with([u8::from(testlib.as_ref().is_some_and(|folder| folder.is_dir()))]);
        if let Some(language) = toolchain.language_of_program(path) {
            let tools = toolchain.tools_of(&language).unwrap_or_default();
            key = key.with_all(&language.compile.0).with_all(&language.run.0);
            key = key.with_all(tools.iter().map(|tool| &tool.version));
        }
    }
    Ok(key)
}

fn file_name(path: &Path) -> PathBuf {
    path.file_name().unwrap_or_default().into()
}

impl CaseBuilder<'_> {
    fn make(mut self) -> Result<Choices> {
        self.compile_ahead();
        let cases = self.write_inputs()?;
        self.write_answers(&cases)?;
        Ok(self.choices)
    }

    /// Compiling is nearly all the work, so what will likely be needed is compiled side by side.
    fn compile_ahead(&self) {
        let CaseSources { generators, checker, references, single_generators, .. } =
            self.case_sources;
        let generators = generators.iter().take(MOST_GENERATORS).chain(single_generators);
        let programs = checker.iter().chain(generators).chain(references.first());
        let paths = Vec::from_iter(self.validator.into_iter().chain(programs.map(|it| &*it.path)));
        // A failure shows again when the program is asked for. The role only names it there.
        let (toolchain, validator) = (self.toolchain, self.validator);
        let build = |path: &&Path| toolchain.build_trusted(Role::Generator, path).is_ok();
        parallel::both(
            || parallel::map(&paths, num_cpus::get().max(LEAST_LANES), build),
            || validator.map(|validator| toolchain.build_drawer(validator).is_ok()),
        );
    }

    fn build(&self, role: Role, program: &ForeignProgram) -> Result<JudgeProgram, Failure> {
        if let Some(failure) = Failure::of_language(program, self.toolchain) {
            return Err(failure);
        }
        JudgeProgram::build(role, &program.path, self.toolchain)
            .map_err(|error| Failure::of_build(&error, role, &program.path))
    }

    fn run(
        &mut self,
        program: &JudgeProgram,
        args: &[String],
        input: Option<&Path>,
        output: &Path,
    ) -> Result<(), Failure> {
        let cancel = &self.toolchain.cancel;
        let run = program.run_into(&mut self.workbench, args, input, output, cancel)?;
        if run.succeeded() { Ok(()) } else { Err(Failure::of_run(&run, program.failure(&run))) }
    }

    /// Notes why, unless the job was cancelled.
    fn pass_over(&mut self, program: &ForeignProgram, failure: Failure) -> Result<()> {
        self.toolchain.cancel.check()?;
        self.toolchain.cache.ensure_undisturbed()?;
        self.choices.is_provisional |= !failure.is_lasting;
        let file = file_name(&program.path);
        let (file, Text { en, ko }) = (file.display(), failure.why);
        // What the compiler said matters only where the user can mend it.
        let line_count = if failure.is_lasting { 1 } else { 2 };
        let [en, ko] = [en, ko].map(|why| {
            let lines: Vec<_> = why.lines().take(line_count).collect();
            lines.join(" ").trim_end_matches(':').to_owned()
        });
        let folder = program.path.with_file_name("").display().to_string();
        let why = Text { en: en.replace(&folder, ""), ko: ko.replace(&folder, "") };
        self.choices.passed_over.push(text!(
            "{file} is passed over: {why}",
            "{file}은(는) 쓰지 않습니다: {why}",
            why = why
        ));
        Ok(())
    }
}
