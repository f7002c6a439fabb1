//! The work of `why`: from a verdict to its cause. It reports only what it has observed or proved.
//!
//! Each file here watches the program as it is. `repair` changes a copy, and judges that.

mod checked_build;
mod common;
mod endless_recursion;
mod growth;
mod hot_lines;
mod lesson;
mod repeated_calls;
mod uninitialized;
mod uses;

use crate::base::cancel::Cancelled;
use crate::base::diagnostic::{Diagnostic, Kind};
use crate::base::fix::Fix;
use crate::base::text::Text;
use crate::base::verdict::Verdict;
use crate::cases::Case;
use crate::diagnose;
use crate::judge::{CaseResult, Crash, Judgement, RunConfig};
use crate::repair::{self, FailingInput, Trials};
use crate::syntax::{Functions, Syntax};
use crate::trace::{Recording, Traced, Tracer};
use crate::variant::CopyRunner;
use anyhow::Result;
use std::time::{Duration, Instant};

/// Enough to record the first calls in detail, and to fill a stack.
const TRACE_TIME: Duration = Duration::from_secs(2);

pub struct Explanation {
    /// Its cases end at the first that failed.
    pub judgement: Judgement,
    pub source: String,
    /// The source's file, as it was read.
    pub saved_bytes: Vec<u8>,
    pub failing: Option<FailingInput>,
    /// The likeliest cause first.
    pub findings: Vec<Diagnostic>,
    /// Whether every case passes with the first finding's fix.
    pub fix_is_proved: bool,
    /// An edit that passes the cases, where they are too few to show that it is right.
    pub unproved_edit: Option<Fix>,
    /// The kind of each edit that was built and run.
    pub edits_tried: Vec<Kind>,
    /// Whether a build with extra checks ran on the failing input, or else on every case.
    pub had_checked_build: bool,
    /// Whether it has a recursion that `trace` can follow.
    pub has_recursion: bool,
    can_be_stepped: bool,
    pub ran_out_of_time: bool,
}

struct Investigation<'a> {
    runner: CopyRunner<'a>,
    trials: Trials,
    deadline: Instant,
    found: &'a dyn Fn(&Diagnostic),
    explanation: Explanation,
}

/// `found` hears of each finding at once, though a later one may take its place. When the runner's
/// token ends, as it does at `deadline`, what has been found so far is the result.
pub fn explain<'a>(
    runner: CopyRunner<'a>,
    judgement: Judgement,
    deadline: Instant,
    found: &'a dyn Fn(&Diagnostic),
) -> Result<Explanation> {
    let program = &runner.config.program;
    let mut explanation = Explanation::of(judgement, program.saved_text());
    explanation.saved_bytes = program.saved_bytes().to_owned();
    explanation.has_recursion = recursive_syntax(&runner).is_some();
    explanation.can_be_stepped =
        !runner.is_interactive() && program.syntax().is_some_and(|it| it.spellings().are_known());
    let mut investigation =
        Investigation { runner, trials: Trials::default(), deadline, found, explanation };
    let done = match investigation.explanation.judgement.verdict {
        Verdict::Ac => investigation.of_accepted(),
        Verdict::Ce | Verdict::Je | Verdict::Skip => Ok(()),
        _ => investigation.of_failure(),
    };
    match done {
        Err(error) if error.is::<Cancelled>() => investigation.explanation.ran_out_of_time = true,
        done => done?,
    }
    Ok(investigation.explanation)
}

impl Investigation<'_> {
    fn add(&mut self, finding: Option<Diagnostic>) {
        self.explanation.findings.extend(finding.inspect(self.found));
    }

    /// They go first, and take the place of earlier findings of their kinds.
    fn add_first(&mut self, findings: Vec<Diagnostic>) {
        findings.iter().for_each(self.found);
        let earlier = &mut self.explanation.findings;
        earlier.retain(|seen| findings.iter().all(|finding| finding.kind != seen.kind));
        earlier.splice(..0, findings);
    }

    /// One that writes past an array may pass here, and fail on a judge.
    fn of_accepted(&mut self) -> Result<()> {
        let slow = repair::for_a_narrow_pass(&mut self.runner, &self.explanation.judgement)?;
        self.explanation.fix_is_proved = slow.is_some();
        self.add(slow);
        let mut cases = self.runner.cases();
        let results = &self.explanation.judgement.cases;
        let result_of = |case: &Case| results.iter().find(|result| result.name == case.name);
        cases.sort_by_cached_key(|case| result_of(case).map(CaseResult::cpu));
        self.look_for_faults(&cases)
    }

    fn of_failure(&mut self) -> Result<()> {
        self.explanation.failing = FailingInput::first(&self.runner, &self.explanation.judgement);
        let Some(failing) = &mut self.explanation.failing else { return Ok(()) };
        failing.make_smaller(&mut self.runner)?;
        let failing = failing.clone();
        if let Some(refusal) = diagnose::refusal(&failing.result) {
            self.add(Some(refusal));
            return Ok(());
        }

        self.look_for_faults(std::slice::from_ref(&failing.case))?;
        // A RecursionError nearly always gets a finding that says more.
        if self.explanation.findings.is_empty() && !failing.result.reached_recursion_limit() {
            self.add(self.exception(&failing.result));
        }
        // This is mostly quick, and edits to a slow program are not.
        let mut hot_lines = None;
        if failing.result.verdict == Verdict::Tle && self.explanation.is_plain_to_step() {
            hot_lines = self.with_share_of_the_time(0.5, |it| {
                match hot_lines::finding(&mut it.runner, &failing.case) {
                    Err(error) if error.is::<Cancelled>() => Ok(None),
                    found => found,
                }
            })?;
        }
        hot_lines.iter().for_each(self.found);
        let is_mended = self.look_for_a_mend(&failing);
        // A fix says more. PyPy is none, and leaves the slow lines as they are.
        if self.explanation.findings.iter().all(|finding| finding.fix.is_none()) {
            let passes = matches!(is_mended, Ok(true));
            hot_lines.take_if(|finding| passes && finding.kind == hot_lines::ENDLESS_LOOP);
            let place = usize::from(passes);
            self.explanation.findings.splice(place..place, hot_lines);
        }
        let is_mended = is_mended?;
        let has_run_out = !matches!(failing.result.verdict, Verdict::Wa | Verdict::Pe);
        if has_run_out && !is_mended && !self.runner.is_interactive() {
            self.follow_the_calls(&failing)?;
        }
        if self.runner.is_interactive() {
            return Ok(());
        }
        if is_mended {
            return self.teach(&failing);
        }
        let is_said = |finding: &Diagnostic| finding.kind == repair::ENDLESS_RECURSION;
        if failing.result.verdict != Verdict::Tle && !self.explanation.findings.iter().any(is_said)
        {
            for finding in common::findings(&mut self.runner, &mut self.trials, &failing)? {
                self.add(Some(finding));
            }
        }
        Ok(())
    }

    /// The usual edits explain themselves.
    fn teach(&mut self, failing: &FailingInput) -> Result<()> {
        let is_small =
            |it: &&mut Diagnostic| [repair::SMALL_EDIT, repair::NOT_RESET].contains(&it.kind);
        if let Some(finding) = self.explanation.findings.first_mut().filter(is_small)
            && let Some(fix) = finding.fix.as_ref().filter(|_| repair::is_short(&failing.case))
        {
            finding.lesson = lesson::of(&self.runner, fix, &failing.case)?;
        }
        Ok(())
    }

    /// Those that an ordinary run goes past.
    fn look_for_faults(&mut self, cases: &[Case]) -> Result<()> {
        if self.runner.is_interactive() {
            return Ok(());
        }
        let unset = uninitialized::finding(&mut self.runner, cases)?;
        self.explanation.fix_is_proved |= self.explanation.findings.is_empty() && unset.is_some();
        self.add(unset);
        let is_accepted = self.explanation.failing.is_none();
        let checked = checked_build::run(&mut self.runner, cases, is_accepted)?;
        self.explanation.had_checked_build = checked.is_conclusive;
        self.add(checked.finding);
        Ok(())
    }

    /// The exception or panic that ended a run, at the user's own line.
    fn exception(&self, result: &CaseResult) -> Option<Diagnostic> {
        let finding = diagnose::of_crash(result.crash.as_ref()?, self.runner.label)?;
        Some(Diagnostic { message: result.hint().unwrap_or(finding.message), ..finding })
    }

    /// Of the time that is left.
    fn with_share_of_the_time<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (whole, now) = (self.runner.pool.cancel.clone(), Instant::now());
        let time = self.deadline.saturating_duration_since(now).mul_f64(share);
        self.runner.pool.cancel = whole.child_until(now + time);
        let done = work(self);
        self.runner.pool.cancel = whole;
        done
    }

    /// Says whether it found the cause.
    fn look_for_a_mend(&mut self, failing: &FailingInput) -> Result<bool> {
        // Edits to a slow program could use up any budget, so a third is kept for following the calls.
        let has_finished = matches!(failing.result.verdict, Verdict::Wa | Verdict::Pe);
        let repair =
            self.with_share_of_the_time(if has_finished { 1.0 } else { 2.0 / 3.0 }, |it| {
                let Explanation { judgement, findings, .. } = &it.explanation;
                repair::for_a_failure(
                    &mut it.runner,
                    &mut it.trials,
                    (judgement, failing),
                    findings,
                )
            })?;
        if !repair.findings.is_empty() {
            self.explanation.fix_is_proved = repair.is_proved;
        }
        self.explanation.edits_tried = repair.edits_tried;
        self.explanation.ran_out_of_time = repair.ran_out_of_time;
        self.explanation.unproved_edit = repair.unproved;
        let is_mended = !repair.findings.is_empty();
        self.add_first(repair.findings);
        self.runner.pool.cancel.check()?;
        Ok(is_mended)
    }

    /// This costs a trace, and says less than an edit that mends the solution.
    fn follow_the_calls(&mut self, failing: &FailingInput) -> Result<()> {
        let is_slow = failing.result.verdict == Verdict::Tle;
        self.runner.progress.begin(&text!("following the calls", "호출을 따라가는 중"), 0);
        if let Some(syntax) = recursive_syntax(&self.runner)
            && let Some(recording) = trace(&self.runner, &failing.case, TRACE_TIME)?
        {
            let endless =
                endless_recursion::finding(&mut self.runner, &recording, &syntax, failing);
            if let Some(endless) = endless? {
                // Running out of stack is the same fault, seen from its end.
                self.explanation.findings.retain(|finding| finding.kind != Crash::EXCEPTION);
                self.add_first(vec![endless]);
                return Ok(());
            }
            if is_slow {
                self.add(repeated_calls::finding(
                    &self.runner,
                    &failing.case,
                    &recording,
                    &syntax,
                )?);
            }
        }
        if failing.result.reached_recursion_limit() {
            self.add(self.exception(&failing.result));
        }
        if is_slow {
            let growth = growth::finding(&mut self.runner, failing, &self.explanation)?;
            self.add(growth);
            // Those findings already name the recursion that is too slow.
            let Explanation { has_recursion, findings, .. } = &self.explanation;
            if *has_recursion && findings.iter().all(|finding| finding.span.is_none()) {
                let hot_lines = hot_lines::finding(&mut self.runner, &failing.case)?;
                self.add_first(Vec::from_iter(hot_lines));
            }
        }
        Ok(())
    }
}

/// The little of this work that `test` does: a hint for the first failure that a trial bears out.
pub fn tried_hint(mut runner: CopyRunner, judgement: &Judgement) -> Result<Option<Diagnostic>> {
    let failing = FailingInput::first(&runner, judgement);
    let Some(failing) = failing.filter(|it| it.result.verdict != Verdict::Je) else {
        return Ok(None);
    };
    let mut found = repair::tried_advice(&mut runner, &failing)?;
    if found.is_none()
        && failing.result.ran_out_of_stack()
        && let Some(syntax) = recursive_syntax(&runner)
        && let Some(recording) = trace(&runner, &failing.case, TRACE_TIME)?
    {
        found = endless_recursion::finding(&mut runner, &recording, &syntax, &failing)?;
    }
    // A hint is one text.
    Ok(found.map(|finding| {
        let message =
            Text::join([finding.message].into_iter().chain(finding.evidence.clone()), " ");
        Diagnostic { message, ..finding }
    }))
}

/// `None` unless the solution has a recursion that `trace` can follow.
fn recursive_syntax(runner: &CopyRunner) -> Option<Syntax> {
    let syntax = runner.syntax_of(runner.config).filter(|_| !runner.is_interactive())?;
    let has_recursion = Functions::of(&syntax).recursive().next().is_some();
    has_recursion.then_some(syntax)
}

fn tracer<'a>(runner: &CopyRunner<'a>, config: &'a RunConfig) -> Tracer<'a> {
    let CopyRunner { toolchain, scratch, label, .. } = *runner;
    Tracer { toolchain, scratch, config, label, ignored: &[] }
}

/// `None` for a program that cannot be traced.
fn trace(runner: &CopyRunner, case: &Case, time: Duration) -> Result<Option<Recording>> {
    let (config, tracer) = (runner.config, tracer(runner, runner.config));
    Ok(match tracer.trace(&case.input, time.min(config.allowance.time), &runner.pool.cancel)? {
        Traced::Recorded(recording) => Some(*recording),
        Traced::Untraceable(_) => None,
    })
}

impl Explanation {
    pub fn proved_fix(&self) -> Option<&Fix> {
        self.findings.first()?.fix.as_ref().filter(|_| self.fix_is_proved)
    }

    fn is_plain_to_step(&self) -> bool {
        self.can_be_stepped && !self.has_recursion
    }

    /// Where no line was named, following the run is the next thing to do.
    pub fn is_worth_tracing(&self, failing: &FailingInput) -> bool {
        let can_be_followed =
            self.has_recursion || (self.can_be_stepped && repair::is_short(&failing.case));
        can_be_followed
            && self.findings.iter().all(|finding| finding.span.is_none() && finding.fix.is_none())
    }

    /// With nothing found yet.
    pub fn of(judgement: Judgement, source: &str) -> Self {
        Self {
            judgement,
            source: source.to_owned(),
            saved_bytes: Vec::new(),
            failing: None,
            findings: Vec::new(),
            fix_is_proved: false,
            unproved_edit: None,
            edits_tried: Vec::new(),
            had_checked_build: false,
            has_recursion: false,
            can_be_stepped: false,
            ran_out_of_time: false,
        }
    }
}
