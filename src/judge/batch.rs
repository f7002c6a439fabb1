//! Judges solutions one after another, compiling several at once.

use super::{Judgement, Task, pool::Pool, worker::Trial};
use crate::toolchain::{self, CompileError, Language, Program, Toolchain};
use crate::{cancel, folders::Scratch, parallel, text::Text, verdict::Verdict};
use anyhow::Result;
use std::{path::PathBuf, sync::Arc};

/// Compiled programs hold a file open each, and the first results should not wait for them all.
const COMPILED_AHEAD: usize = 16;

pub enum Entrant {
    /// A source file, or without a language an executable.
    File(PathBuf, Option<Arc<Language>>),
    /// A problem's reference solution, which is built into ojkit if the problem is.
    Reference(PathBuf),
    CommandLine(String),
}

pub struct Submission {
    pub label: String,
    pub entrant: Entrant,
    pub task: Arc<Task>,
    pub expected: Option<Vec<Verdict>>,
    pub notes: Vec<Text>,
}

/// Hears of the work as it goes.
pub trait Observer: Sync {
    fn begin(&self, activity: Text, steps: usize);
    fn step(&self);
    fn judged(&self, judgement: &Judgement) -> Result<()>;
}

pub struct Judge<'a> {
    toolchain: &'a Toolchain,
    pool: Pool,
    pub fail_fast: bool,
}

impl Entrant {
    pub fn build(&self, toolchain: &Toolchain) -> Result<Program> {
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
    pub fn new(toolchain: &'a Toolchain, scratch: Arc<Scratch>, jobs: usize) -> Self {
        Self { toolchain, pool: Pool::new(scratch, jobs), fail_fast: false }
    }

    /// What stops a lone solution from being judged is an error; one of several becomes its JE.
    pub fn judge_all(
        &mut self,
        submissions: &[Submission],
        observer: &dyn Observer,
    ) -> Result<Vec<Judgement>> {
        let mut judgements = Vec::new();
        for group in submissions.chunks(COMPILED_AHEAD) {
            observer.begin(text!("compiling", "컴파일 중"), group.len());
            let programs = parallel::map(group, self.pool.jobs(), |submission| {
                cancel::check()?;
                submission.entrant.build(self.toolchain).inspect(|_| observer.step())
            });
            for (submission, program) in group.iter().zip(programs) {
                let mut judgement = submission.unjudged();
                let outcome = program
                    .and_then(|program| self.judge(submission, &program, &mut judgement, observer));
                cancel::check()?;
                if let Err(error) = outcome {
                    judgement.verdict = match () {
                        () if error.is::<CompileError>() => Verdict::Ce,
                        () if submissions.len() == 1 => return Err(error),
                        () => Verdict::Je,
                    };
                    judgement.message = Some(Text::from(&error));
                }
                observer.judged(&judgement)?;
                judgements.push(judgement);
            }
        }
        Ok(judgements)
    }

    fn judge(
        &mut self,
        submission: &Submission,
        program: &Program,
        judgement: &mut Judgement,
        observer: &dyn Observer,
    ) -> Result<()> {
        let task = &*submission.task;
        observer.begin(Text::verbatim(&submission.label), task.suite.cases.len());
        let trial = Trial::new(task, program, task.allowance(submission.entrant.language()));
        judgement.cases = self.pool.judge(&trial, self.fail_fast, &|| observer.step())?;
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
    fn unjudged(&self) -> Judgement {
        let language = self.entrant.language();
        Judgement {
            solution: self.label.clone(),
            problem: self.task.problem.as_ref().map(|problem| problem.slug.clone()),
            language: language.map(|language| (language.id.clone(), language.name.clone())),
            allowance: Some(self.task.allowance(language)),
            verdict: Verdict::Skip,
            message: None,
            notes: self.notes.clone(),
            expected: self.expected.clone(),
            cases: Vec::new(),
        }
    }
}
