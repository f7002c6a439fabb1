//! Takes one solution through its task's cases: the fixed ones, and then those that are drawn.

use super::drawn::{drawing_title, judge_drawn};
use super::pool::Announce;
use super::{CaseResult, JudgeTime, Judgement, Pool, RunConfig, StopRule, Strength, Workshop};
use crate::base::parallel;
use crate::base::progress::Progress;
use crate::base::text::Text;
use crate::base::verdict::Verdict;
use crate::cases::Case;
use crate::toolchain::Toolchain;
use anyhow::Result;

pub struct SolutionJudge<'a> {
    pub pool: &'a mut Pool,
    pub toolchain: &'a Toolchain,
    pub progress: &'a dyn Progress,
    pub stops_at: Option<StopRule<'a>>,
    pub on_case: Announce<'a>,
}

impl SolutionJudge<'_> {
    /// `first_case` runs before the others, which are not run if it fails.
    pub fn judge(
        &mut self,
        config: &RunConfig,
        first_case: Option<&str>,
        judgement: &mut Judgement,
    ) -> Result<()> {
        let (task, toolchain) = (&config.task, self.toolchain);
        let drawing = task.drawing.as_ref().filter(|_| !task.suite.is_selection);
        let mut small_inputs = 0;
        if let Some(drawing) = drawing {
            let (scratch, cancel) = (self.pool.scratch.clone(), self.pool.cancel.child());
            let workshop = Workshop { toolchain, scratch: &scratch, cancel: &cancel };
            let judge_fixed = || {
                let judged = self.judge_fixed(config, first_case, judgement);
                let goes_on = judged.is_ok() && wants_drawn_cases(judgement);
                if !goes_on {
                    cancel.cancel();
                } else if drawing.if_made().is_none() {
                    self.progress.begin(&drawing_title(), 0);
                }
                judged.map(|()| goes_on)
            };
            let (goes_on, drawn) = parallel::both(judge_fixed, || drawing.cases(task, workshop));
            if goes_on? {
                let drawn = drawn?;
                self.progress.begin(&text!("judging drawn cases", "만든 케이스로 채점하는 중"), 0);
                let has_failed = judgement.first_failure().is_some();
                let (results, passed) =
                    judge_drawn(drawn, has_failed, config, (self.pool, toolchain), self.on_case)?;
                judgement.cases.extend(results);
                judgement.notes.extend(drawn.trouble.clone());
                small_inputs = passed;
            }
        } else {
            self.judge_fixed(config, first_case, judgement)?;
        }
        judgement.conclude();
        judgement.strength = Strength::of(task, judgement, small_inputs);
        judgement.judge_time = JudgeTime::of(config, judgement);
        Ok(())
    }

    fn judge_fixed(
        &mut self,
        config: &RunConfig,
        first_case: Option<&str>,
        judgement: &mut Judgement,
    ) -> Result<()> {
        let Self { toolchain, progress, stops_at, on_case, .. } = *self;
        let cases = &config.task.suite.cases;
        progress.begin(&Text::verbatim(&judgement.solution), cases.len());
        let is_first = |case: &&Case| Some(&*case.name) == first_case;
        let (first, rest): (Vec<_>, Vec<_>) = cases.iter().partition(is_first);
        let announce = |case: &CaseResult| {
            progress.step();
            on_case(case)
        };
        judgement.cases = self.pool.judge(config, &first, stops_at, &announce, toolchain)?;
        if judgement.first_failure().is_none() {
            judgement.cases.extend(self.pool.judge(config, &rest, stops_at, &announce, toolchain)?);
        } else if !rest.is_empty() {
            judgement.notes.push(text!(
                "it still fails the same case, so the others were not run",
                "지난번에 틀린 케이스를 또 틀려서 나머지는 실행하지 않았습니다"
            ));
        }
        Ok(())
    }
}

/// To find a first failure, or a shorter input with the same one.
fn wants_drawn_cases(judgement: &Judgement) -> bool {
    judgement.first_failure().is_none_or(|first| {
        matches!(first.verdict, Verdict::Wa | Verdict::Pe | Verdict::Re) && first.had_a_long_input()
    })
}
