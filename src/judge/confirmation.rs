//! Checks a collected reference's answer before that answer fails anyone.
//!
//! References are sometimes wrong, most of all at full size, and a validator may allow an input
//! that the judge never sends. Either shows as a fault under sanitizers, or as a disagreement.

use super::plausible::UsualAnswers;
use super::task::Check;
use super::{Allowance, JudgeProgram, Task, Workbench};
use crate::base::cancel::Cancel;
use crate::base::parallel;
use crate::base::text::Text;
use crate::base::verdict::Verdict;
use crate::cache::Key;
use crate::cases::Case;
use crate::check::{Comparison, Files, Mode};
use crate::problem::Problem;
use crate::toolchain::{Checks, Role, Toolchain};
use anyhow::Result;
use std::fs::{self, File};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

const MOST_OTHER_REFERENCES: usize = 2;
/// How many of the problem's own cases a program must get right, for its word to count.
const TRIAL_CASES: usize = 3;

/// The programs that vouch for answers. They are built when the first answer is in question.
#[derive(Default)]
pub struct Confirmer(Mutex<Option<Arc<Witnesses>>>);

struct Witnesses {
    /// The reference, under sanitizers if its language has them and it runs clean on easy cases.
    reference: JudgeProgram,
    others: Vec<JudgeProgram>,
    usual_answers: UsualAnswers,
}

struct Hearing<'a> {
    task: &'a Task,
    workbench: &'a mut Workbench,
    cancel: &'a Cancel,
}

pub fn why_unconfirmed() -> Text {
    text!(
        "left out, as the reference's answer to it could not be confirmed",
        "기준 풀이의 답을 확인할 수 없어 뺐습니다"
    )
}

impl Confirmer {
    /// As [`Self::confirms`], for a case in the cache, whose outcome is then remembered.
    pub fn confirms_stored(
        &self,
        case: &Case,
        task: &Task,
        toolchain: &Toolchain,
        workbench: &mut Workbench,
        cancel: &Cancel,
    ) -> Result<bool> {
        let key = Key::of("confirmed answer").with(case.input.as_os_str().as_encoded_bytes());
        if !case.needs_confirming || toolchain.cache.note(&key) == Some(true) {
            return Ok(true);
        }
        let is_confirmed = self.confirms(case, task, toolchain, workbench, cancel)?;
        // A doubt may come from a busy machine, so it is raised afresh each time.
        if is_confirmed {
            toolchain.cache.write_note(&key, &true);
        }
        Ok(is_confirmed)
    }

    /// The reference must give the same answer again with no fault, and where there are other
    /// references, so must one of them.
    pub fn confirms(
        &self,
        case: &Case,
        task: &Task,
        toolchain: &Toolchain,
        workbench: &mut Workbench,
        cancel: &Cancel,
    ) -> Result<bool> {
        let Some(problem) = &task.problem else { return Ok(true) };
        let mut hearing = Hearing { task, workbench, cancel };
        let witnesses = {
            let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            match &*known {
                Some(witnesses) => witnesses.clone(),
                None => known.insert(Arc::new(hearing.witnesses(problem, toolchain)?)).clone(),
            }
        };
        let answer = case.expected.as_ref().map(fs::read).transpose()?;
        if answer.is_some_and(|answer| !witnesses.usual_answers.could_include(&answer, &case.input))
        {
            return Ok(false);
        }
        if witnesses.others.is_empty() {
            return hearing.agrees(&witnesses.reference, case);
        }
        for other in &witnesses.others {
            if hearing.agrees(other, case)? {
                return hearing.agrees(&witnesses.reference, case);
            }
        }
        Ok(false)
    }
}

impl Hearing<'_> {
    fn witnesses(&mut self, problem: &Problem, toolchain: &Toolchain) -> Result<Witnesses> {
        let mut trials = problem.suite(self.cancel)?.cases;
        let usual_answers = UsualAnswers::of(&trials);
        let length = |case: &Case| fs::metadata(&case.input).map_or(0, |file| file.len());
        trials.sort_by_cached_key(|case| (case.needs_confirming, length(case)));
        trials.truncate(TRIAL_CASES);
        let chosen = problem.reference.as_deref().unwrap_or(Path::new(""));
        let listed = problem.case_sources.iter().flat_map(|sources| &sources.references);
        let other_paths = listed.map(|program| &program.path).filter(|path| *path != chosen);
        let other_paths: Vec<_> = other_paths.take(MOST_OTHER_REFERENCES).collect();
        let build_other = |path: &Path| {
            let allowance = Allowance::of(problem, toolchain.language_of_program(path).as_deref());
            let built = JudgeProgram::build(Role::Reference, path, toolchain).ok()?;
            Some(built.within(allowance.time, allowance.memory))
        };
        let (checked, built_others) = parallel::both(
            || checked_reference(chosen, toolchain),
            || other_paths.iter().filter_map(|path| build_other(path)).collect::<Vec<_>>(),
        );
        toolchain.cancel.check()?;
        let mut others = Vec::new();
        for other in built_others {
            if self.agrees_on_all(&other, &trials)? {
                others.push(other);
            }
        }
        // One that trips the checks even on those does so harmlessly, since it was accepted.
        let reference = match checked {
            Some(checked) if self.agrees_on_all(&checked, &trials)? => checked,
            _ => JudgeProgram::build(Role::Reference, chosen, toolchain)?,
        };
        Ok(Witnesses { reference, others, usual_answers })
    }

    fn agrees_on_all(&mut self, program: &JudgeProgram, cases: &[Case]) -> Result<bool> {
        for case in cases {
            if !self.agrees(program, case)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn agrees(&mut self, program: &JudgeProgram, case: &Case) -> Result<bool> {
        let Some(answer) = &case.expected else { return Ok(true) };
        let (input, output) = (&case.input, &self.workbench.file("second-opinion.out"));
        let run = program.run_into(self.workbench, &[], Some(input), output, self.cancel)?;
        self.cancel.check()?;
        if !run.succeeded() {
            return Ok(false);
        }
        let ruling = if let Check::Checker(checker) = &self.task.check {
            let feedback = &self.workbench.file("feedback");
            let files = Files { input, output, answer: Some(answer), feedback, args: &[] };
            self.workbench.check(checker, &files, self.cancel)?
        } else {
            let by_tokens = Comparison { mode: Mode::Tokens, ..Comparison::default() };
            let comparison = self.task.comparison(case)?.filter(|it| it.tolerance.is_some());
            comparison
                .unwrap_or(by_tokens)
                .check(&mut File::open(answer)?, &mut File::open(output)?)?
        };
        self.cancel.check()?;
        Ok(ruling.verdict == Verdict::Ac)
    }
}

fn checked_reference(path: &Path, toolchain: &Toolchain) -> Option<JudgeProgram> {
    let language = toolchain.language_of_program(path)?;
    let program =
        toolchain.with_checks(&language, |language| toolchain.build_tool(path, language)).ok()?;
    let is_checked = program.checks() != Checks::Ordinary;
    is_checked.then(|| JudgeProgram::of(program, Role::Reference, path, toolchain))
}
