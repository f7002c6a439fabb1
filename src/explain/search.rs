//! Tries the experiments' edits, one and then two at a time, and keeps what mends the solution.
//!
//! An edit counts only if the copy gets the failing input right, and breaks no case that passed.

use super::experiments::{self, Change, Proposal, Subject};
use super::finding::patch;
use super::{Explanation, FailingInput, Finding, Inquiry, Kind};
use crate::base::parallel;
use crate::base::text::{Text, counted};
use crate::base::verdict::Verdict;
use crate::cases::Case;
use crate::judge::{CaseResult, RunConfig};
use crate::syntax::Functions;
use crate::toolchain::{CompileError, MissingTool, SourceCopy, Toolchain};
use anyhow::Result;
use similar::{DiffOp, TextDiff};
use std::cmp::Reverse;
use std::time::Duration;

const MOST_FIRST_EDITS: usize = 40;
/// How many first edits get a second, and how many second edits each of them gets.
const MOST_PAIRED: usize = 4;
const MOST_SECOND_EDITS: usize = 12;
/// A copy that passes only narrowly where the solution ran out of time may just have been lucky.
const CLEARLY_IN_TIME: f64 = 0.7;

/// A copy of the solution with one or two edits.
#[derive(Clone)]
struct Edited {
    edits: Vec<Proposal>,
    source: String,
    config: RunConfig,
}

/// A copy that did better than the solution, or differently, and the case that it still fails.
struct Lead {
    edited: Edited,
    case: Case,
    result: CaseResult,
    /// How many cases in a row it passes; `None` if it does not pass the failing input.
    passed: Option<usize>,
}

struct Search<'a, 'b> {
    inquiry: &'a mut Inquiry<'b>,
    failing: &'a FailingInput,
    cases: Vec<Case>,
    leads: Vec<Lead>,
    tried: &'a mut usize,
}

/// Says whether it found one.
pub(super) fn for_a_mend(
    inquiry: &mut Inquiry,
    failing: &FailingInput,
    explanation: &mut Explanation,
) -> Result<bool> {
    // Beside a fault that was seen, an edit that mends only some cases is more likely a coincidence.
    let wants_a_whole_mend = !explanation.findings.is_empty();
    let unedited = Edited {
        edits: Vec::new(),
        source: explanation.source.clone(),
        config: inquiry.config.clone(),
    };
    let mut search = Search {
        cases: inquiry.cases(),
        inquiry,
        failing,
        leads: Vec::new(),
        tried: &mut explanation.edits_tried,
    };
    let mut mend = search.try_edits(&unedited, &failing.case, &failing.result, MOST_FIRST_EDITS)?;

    let mut leads = std::mem::take(&mut search.leads);
    leads.sort_by_key(|lead| Reverse(lead.passed));
    leads.retain(|lead| lead.passed.is_some() || !wants_a_whole_mend);
    for lead in leads.iter().take(MOST_PAIRED) {
        if mend.is_none() {
            mend = search.try_edits(&lead.edited, &lead.case, &lead.result, MOST_SECOND_EDITS)?;
        }
    }
    let total = search.cases.len();
    let is_whole = mend.is_some();
    let proved = match mend {
        Some(edited) => Some((edited, all_pass(total))),
        None if wants_a_whole_mend => None,
        None => search.best_partial_mend(leads)?,
    };
    let Some((edited, evidence)) = proved else { return Ok(false) };
    let findings = edited.findings(&explanation.source, search.inquiry.label, evidence);
    explanation.findings.retain(|seen| findings.iter().all(|finding| finding.kind != seen.kind));
    // PyPy speeds up any program. Where that is not enough, the cause is still to be found.
    let is_the_cause = is_whole || findings.iter().any(|finding| finding.kind != Kind::NeedsPypy);
    explanation.findings.splice(..0, findings);
    Ok(is_the_cause)
}

impl Search<'_, '_> {
    /// Adds one edit to `base`, which got `result` on `case`. Returns the first copy that passes everything.
    fn try_edits(
        &mut self,
        base: &Edited,
        case: &Case,
        result: &CaseResult,
        most: usize,
    ) -> Result<Option<Edited>> {
        let Some(syntax) = self.inquiry.syntax_of(&base.source) else { return Ok(None) };
        let (toolchain, functions) = (self.inquiry.toolchain, Functions::of(&syntax));
        let subject = Subject {
            functions: &functions,
            program: &base.config.program,
            result,
            input_length: std::fs::metadata(&case.input)?.len(),
            is_interactive: base.config.task.interactor.is_some(),
            languages: &toolchain.languages,
        };
        let mut proposals = experiments::proposals(&subject);
        proposals.truncate(most);
        let progress = self.inquiry.progress;
        progress
            .begin(&text!("trying edits on a copy", "사본을 고쳐서 시험하는 중"), proposals.len());
        let jobs = self.inquiry.pool.jobs();
        for batch in proposals.chunks(jobs) {
            self.inquiry.pool.cancel.check()?;
            for edited in parallel::map(batch, jobs, |proposal| base.with(proposal, toolchain)) {
                progress.step();
                let Some(edited) = edited? else { continue };
                *self.tried += 1;
                if self.mends(&edited, case, result)? {
                    return Ok(Some(edited));
                }
            }
        }
        Ok(None)
    }

    /// Whether it passes everything. If it falls short but is worth a second edit, it becomes a lead.
    fn mends(&mut self, edited: &Edited, case: &Case, before: &CaseResult) -> Result<bool> {
        let mut config = edited.config.clone();
        let limit = config.allowance.time;
        if before.verdict == Verdict::Tle {
            config.allowance.time = limit.mul_f64(CLEARLY_IN_TIME);
        } else {
            // An edit may well make it endless, and the solution was quick to fail here.
            let took = before.usage.unwrap_or_default().cpu;
            config.allowance.time = limit.min(10 * took + Duration::from_secs(1));
        }
        let Some(result) =
            self.inquiry.judge_until_failure(&config, std::slice::from_ref(case))?.pop()
        else {
            return Ok(false);
        };
        let mut lead = Lead { edited: edited.clone(), case: case.clone(), result, passed: None };
        if lead.result.verdict == Verdict::Ac {
            // The failing input goes first, since a second edit has not been tried on it.
            let cases = [std::slice::from_ref(&self.failing.case), &self.cases].concat();
            let skipped = usize::from(!self.failing.was_shrunk || self.failing.case == *case);
            let mut results =
                self.inquiry.judge_until_failure(&edited.config, &cases[skipped..])?;
            let Some(result) = results.pop_if(|last| last.verdict.is_failure()) else {
                return Ok(true);
            };
            lead = Lead {
                case: cases[skipped + results.len()].clone(),
                result,
                passed: Some(results.len()),
                ..lead
            };
        } else if !is_another_wrong_answer(&lead.result, before) && !edited.may_only_be_faster() {
            return Ok(false);
        }
        self.leads.push(lead);
        Ok(false)
    }

    fn best_partial_mend(&mut self, mut leads: Vec<Lead>) -> Result<Option<(Edited, Text)>> {
        leads.append(&mut self.leads);
        leads.retain(|lead| lead.passed.is_some());
        leads.sort_by_key(|lead| Reverse(lead.passed));
        if leads.is_empty() {
            return Ok(None);
        }
        self.inquiry
            .progress
            .begin(&text!("counting the cases that pass", "통과하는 케이스를 세는 중"), 0);
        let before = self.passes(self.inquiry.config)?;
        for Lead { edited, .. } in leads.into_iter().take(2) {
            let after = self.passes(&edited.config)?;
            let breaks_one = before.iter().zip(&after).any(|(passed, passes)| *passed && !passes);
            let [was, now] =
                [&before, &after].map(|cases| cases.iter().filter(|passes| **passes).count());
            if !breaks_one && now > was {
                let total = self.cases.len();
                let evidence = text!(
                    "With this, {now} of the {total} cases pass instead of {was}, so something else is wrong or slow too.",
                    "이렇게 고치면 {total}개 중 통과하는 케이스가 {was}개에서 {now}개로 늘어납니다. 틀리거나 느린 곳이 더 있습니다."
                );
                return Ok(Some((edited, evidence)));
            }
        }
        Ok(None)
    }

    fn passes(&mut self, config: &RunConfig) -> Result<Vec<bool>> {
        let results = self.inquiry.judge(config, &self.cases, None)?;
        Ok(results.iter().map(|result| result.verdict == Verdict::Ac).collect())
    }
}

fn is_another_wrong_answer(now: &CaseResult, before: &CaseResult) -> bool {
    let output = |result: &CaseResult| {
        result.evidence.as_ref().map(|evidence| evidence.output.bytes.clone())
    };
    now.verdict == Verdict::Wa
        && (before.verdict != Verdict::Wa
            || now.message != before.message
            || output(now) != output(before))
}

fn all_pass(total: usize) -> Text {
    if total == 1 {
        return text!(
            "With this, the one case passes.",
            "이렇게 고치면 하나뿐인 케이스를 통과합니다."
        );
    }
    let cases = counted(total, "case");
    text!("With this, all {cases} pass.", "이렇게 고치면 케이스 {total}개를 모두 통과합니다.")
}

impl Edited {
    /// `None` if the copy cannot be built.
    fn with(&self, proposal: &Proposal, toolchain: &Toolchain) -> Result<Option<Self>> {
        let program = &self.config.program;
        let (built, source) = match &proposal.change {
            Change::Source(text) => {
                (toolchain.build_copy(program, SourceCopy::of(text.clone())), text)
            }
            Change::Language(language) => {
                (toolchain.build_as_language(program, language), &self.source)
            }
        };
        let program = match built {
            Err(error) if error.is::<CompileError>() || error.is::<MissingTool>() => {
                return Ok(None);
            }
            built => built?,
        };
        let edits = [&self.edits[..], std::slice::from_ref(proposal)].concat();
        Ok(Some(Self {
            edits,
            source: source.clone(),
            config: RunConfig::new(&self.config.task, program),
        }))
    }

    /// Slow input and slow output may each be too slow alone.
    fn may_only_be_faster(&self) -> bool {
        self.edits.iter().all(|edit| matches!(edit.kind, Kind::SlowInput | Kind::SlowOutput))
    }

    fn findings(&self, original: &str, label: &str, evidence: Text) -> Vec<Finding> {
        let patch = (self.source != original).then(|| patch(label, original, &self.source));
        let mut read_from = original;
        let mut findings = Vec::new();
        for edit in &self.edits {
            let line = edit.line.map(|line| line_in(original, read_from, line));
            findings.push(Finding {
                kind: edit.kind,
                line,
                message: edit.message.clone(),
                evidence: evidence.clone(),
                patch: patch.clone(),
            });
            if let Change::Source(text) = &edit.change {
                read_from = text;
            }
        }
        findings
    }
}

/// Where line number `line` of `edited` was in `original`.
fn line_in(original: &str, edited: &str, line: usize) -> usize {
    let diff = TextDiff::from_lines(original, edited);
    let Some(part) = diff.ops().iter().find(|part| part.new_range().contains(&(line - 1))) else {
        return line;
    };
    let (old, offset) = (part.old_range(), line - 1 - part.new_range().start);
    match part {
        DiffOp::Insert { .. } => old.start.max(1),
        _ => old.start + offset.min(old.len() - 1) + 1,
    }
}
