//! Judges solutions one after another, compiling several at once.

use super::{Judgement, Pool, Task, Trial, pool::StopRule};
use crate::toolchain::{self, CompileError, Language, MissingTool, Program, Toolchain};
use crate::{
    cancel, cases::Case, parallel, problem::Problem, progress::Progress, text::Text,
    verdict::Verdict,
};
use anyhow::Result;
use std::{path::PathBuf, sync::Arc};

/// Compiled programs hold a file open each, and the first results should not wait for them all.
const COMPILED_AHEAD: usize = 16;

pub enum Entrant {
    /// A source, or without a language an executable.
    File(PathBuf, Option<Arc<Language>>),
    /// A problem's reference solution, which is built into ojkit if the problem is.
    Reference(PathBuf),
    CommandLine(String),
}

pub struct Submission {
    pub label: String,
    pub entrant: Entrant,
    /// Or why it is not judged, and the verdict for that.
    pub task: Result<Arc<Task>, (Verdict, Text)>,
    pub expected: Option<Vec<Verdict>>,
    /// Failures that decide its verdict only if it has no other.
    pub excused: &'static [Verdict],
    pub notes: Vec<Text>,
    /// The user did not name it, so a missing toolchain only skips it.
    pub was_found: bool,
    /// Runs before the others, which are not run if it fails.
    pub first_case: Option<String>,
}

/// Hears of the work as it goes.
pub trait Observer: Sync {
    fn progress(&self) -> &dyn Progress;
    fn judged(&self, judgement: &Judgement) -> Result<()>;
}

pub struct Judge<'a> {
    toolchain: &'a Toolchain,
    pub pool: Pool,
    fail_fast: bool,
}

impl Entrant {
    fn build(&self, toolchain: &Toolchain) -> Result<Program> {
        match self {
            Self::File(path, language) => toolchain.build(path, language.as_ref()),
            Self::Reference(path) => toolchain.build_trusted("reference solution", path),
            Self::CommandLine(line) => toolchain::command_line(line),
        }
    }

    pub fn language(&self) -> Option<&Language> {
        match self {
            Self::File(_, language) => language.as_deref(),
            _ => None,
        }
    }
}

impl<'a> Judge<'a> {
    pub fn new(toolchain: &'a Toolchain, pool: Pool, fail_fast: bool) -> Self {
        Self { toolchain, pool, fail_fast }
    }

    /// What stops a lone solution from being judged is an error; one of several becomes its JE.
    pub fn judge_all(
        &mut self,
        submissions: &[Submission],
        observer: &dyn Observer,
    ) -> Result<Vec<Judgement>> {
        let runnable: Vec<_> =
            submissions.iter().filter(|submission| submission.task.is_ok()).collect();
        let (toolchain, jobs) = (self.toolchain, self.pool.jobs());
        let mut programs = runnable.chunks(COMPILED_AHEAD).flat_map(|group| {
            observer.progress().begin(&text!("compiling", "컴파일 중"), group.len());
            parallel::map(group, jobs, |submission| {
                cancel::check()?;
                submission.entrant.build(toolchain).inspect(|_| observer.progress().step())
            })
        });
        let mut judgements = Vec::new();
        for submission in submissions {
            let mut judgement = submission.unjudged();
            if let Ok(task) = &submission.task
                && let Some(program) = programs.next()
            {
                let outcome = program.and_then(|program| {
                    self.judge(submission, task, &program, &mut judgement, observer)
                });
                cancel::check()?;
                if let Err(error) = outcome {
                    judgement.verdict = match submission.verdict_for(&error) {
                        Some(verdict) => verdict,
                        None if submissions.len() == 1 && !submission.was_found => {
                            return Err(error);
                        }
                        None => Verdict::Je,
                    };
                    judgement.message = Some(Text::from(&error));
                }
            }
            observer.judged(&judgement)?;
            judgements.push(judgement);
        }
        Ok(judgements)
    }

    fn judge(
        &mut self,
        submission: &Submission,
        task: &Task,
        program: &Program,
        judgement: &mut Judgement,
        observer: &dyn Observer,
    ) -> Result<()> {
        observer.progress().begin(&Text::verbatim(&judgement.solution), task.suite.cases.len());
        judgement.notes.extend_from_slice(program.notes());
        let trial = Trial::new(task, program, task.allowance(program.language()));
        let is_first = |case: &&Case| Some(&case.name) == submission.first_case.as_ref();
        let (first, rest): (Vec<_>, Vec<_>) = task.suite.cases.iter().partition(is_first);
        let is_decisive =
            |verdict: Verdict| verdict.is_failure() && !submission.excused.contains(&verdict);
        let stops_at = self.fail_fast.then_some::<StopRule>(&is_decisive);
        let mut run =
            |cases| self.pool.judge(&trial, cases, stops_at, &|| observer.progress().step());
        judgement.cases = run(&first)?;
        if judgement.first_failure().is_none() {
            judgement.cases.extend(run(&rest)?);
        } else if !rest.is_empty() {
            judgement.notes.push(text!(
                "it still fails the same case, so the others were not run",
                "지난번에 틀린 케이스를 또 틀려서 나머지는 실행하지 않았습니다"
            ));
        }
        judgement.verdict = match judgement.first_failure() {
            Some(case) => case.verdict,
            None if judgement.count(Verdict::Ac) > 0 => Verdict::Ac,
            None => {
                judgement.message = Some(text!(
                    "no case has an expected output",
                    "정답 파일이 있는 케이스가 없습니다"
                ));
                Verdict::Skip
            }
        };
        Ok(())
    }
}

impl Submission {
    pub fn new(
        label: impl Into<String>,
        entrant: Entrant,
        task: Result<Arc<Task>, (Verdict, Text)>,
    ) -> Self {
        Self {
            label: label.into(),
            entrant,
            task,
            expected: None,
            excused: &[],
            notes: Vec::new(),
            was_found: false,
            first_case: None,
        }
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.task.as_ref().ok()?.problem.as_ref()
    }

    pub fn slug(&self) -> Option<&str> {
        Some(&self.problem()?.slug)
    }

    /// Builds it for a command that judges by itself. Without a program, the judgement says why.
    pub fn prepare(&self, toolchain: &Toolchain) -> Result<(Judgement, Option<Program>)> {
        let mut judgement = self.unjudged();
        let program = match self.entrant.build(toolchain) {
            Ok(program) => Some(program),
            Err(error) => {
                judgement.message = Some(Text::from(&error));
                judgement.verdict = self.verdict_for(&error).ok_or(error)?;
                None
            }
        };
        judgement.notes.extend(program.iter().flat_map(Program::notes).cloned());
        Ok((judgement, program))
    }

    /// For the errors of building that are not the judge's.
    fn verdict_for(&self, error: &anyhow::Error) -> Option<Verdict> {
        let is_skipped = self.was_found && error.is::<MissingTool>();
        error.is::<CompileError>().then_some(Verdict::Ce).or(is_skipped.then_some(Verdict::Skip))
    }

    fn unjudged(&self) -> Judgement {
        let language = self.entrant.language();
        let refusal = self.task.as_ref().err();
        Judgement {
            solution: self.label.clone(),
            problem: self.slug().map(str::to_owned),
            is_on_bundled_problem: self.problem().is_some_and(|problem| problem.is_built_in),
            language: language.map(|language| (language.id.clone(), language.name.clone())),
            allowance: self.task.as_ref().ok().map(|task| task.allowance(language)),
            verdict: refusal.map_or(Verdict::Skip, |(verdict, _)| *verdict),
            message: refusal.map(|(_, why)| why.clone()),
            notes: self.notes.clone(),
            expected: self.expected.clone(),
            excused: self.excused,
            cases: Vec::new(),
        }
    }
}
