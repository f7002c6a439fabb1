//! One solution's runs in a benchmark, and their times.

use crate::base::cancel::Cancel;
use crate::base::units::{self, Bytes};
use crate::base::verdict::Verdict;
use crate::cases::Case;
use crate::judge::{CaseResult, Judgement, Prepared, RunConfig, Worker};
use anyhow::Result;
use std::time::Duration;

pub struct Contender {
    /// Its `cases` are those that were run, smallest first, each as its latest run left it.
    pub judgement: Judgement,
    /// One for each of those cases.
    pub timings: Vec<Timing>,
    /// `None` if it could not be built.
    config: Option<RunConfig>,
}

pub struct Timing {
    /// Its place in [`super::Bench::cases`].
    pub case: usize,
    /// CPU times, least first.
    pub times: Vec<Duration>,
    pub memory: Bytes,
    /// It was stopped, so it needs more time than it shows.
    pub was_stopped: bool,
}

impl Timing {
    pub fn median(&self) -> Duration {
        let count = self.times.len();
        (self.times[(count - 1) / 2] + self.times[count / 2]) / 2
    }

    pub fn spread(&self) -> Duration {
        self.times[self.times.len() - 1] - self.times[0]
    }
}

impl Contender {
    pub fn new(Prepared { judgement, mut config }: Prepared) -> Self {
        if let Some(config) = &mut config {
            config.overrun = 2;
        }
        Self { judgement, timings: Vec::new(), config }
    }

    /// Never wrong, though perhaps too slow. The time of any other solution means nothing.
    pub fn is_right(&self) -> bool {
        matches!(self.judgement.verdict, Verdict::Ac | Verdict::Tle)
    }

    pub fn runs(&self) -> impl Iterator<Item = (&CaseResult, &Timing)> + Clone {
        self.judgement.cases.iter().zip(&self.timings)
    }

    pub fn limit(&self) -> Duration {
        self.judgement.allowance.map_or(Duration::MAX, |allowance| allowance.time)
    }

    /// Runs case number `index` once, and adds that to what is known of it.
    pub(super) fn measure(
        &mut self,
        case: &Case,
        index: usize,
        worker: &mut Worker,
        cancel: &Cancel,
    ) -> Result<()> {
        let Some(config) = &self.config else { return Ok(()) };
        let allowance = config.allowance;
        let mut result = worker.judge(config, case, cancel)?;
        let usage = result.usage.unwrap_or_default();
        let at = self.timings.iter().position(|timing| timing.case == index).unwrap_or_else(|| {
            self.timings.push(Timing {
                case: index,
                times: Vec::new(),
                memory: Bytes(0),
                was_stopped: false,
            });
            self.judgement.cases.push(result.clone());
            self.timings.len() - 1
        });
        let timing = &mut self.timings[at];
        timing.times.insert(timing.times.partition_point(|time| *time < usage.cpu), usage.cpu);
        timing.memory = timing.memory.max(usage.memory);
        timing.was_stopped = result.verdict == Verdict::Tle;
        if timing.median() > allowance.time {
            let (limit, times) =
                (units::seconds(allowance.time), timing.median().div_duration_f64(allowance.time));
            result.verdict = Verdict::Tle;
            result.message = Some(if timing.was_stopped {
                text!("stopped at twice the {limit} limit", "제한 {limit}의 두 배에서 중단했습니다")
            } else {
                text!(
                    "took {times:.2} times the {limit} limit",
                    "제한 {limit}의 {times:.2}배가 걸렸습니다"
                )
            });
        }
        self.judgement.cases[at] = result;
        self.judgement.conclude();
        Ok(())
    }

    pub(super) fn passes(&self, index: usize) -> bool {
        self.runs().all(|(result, timing)| timing.case != index || result.verdict == Verdict::Ac)
    }
}
