//! Times solutions side by side, one run at a time.

mod baseline;
mod growth;
mod scaling;

pub use baseline::{Baseline, Change};
pub use growth::{Curve, Growth};
pub use scaling::{Reach, Scaling, Trial};

use crate::base::cancel::Cancel;
use crate::base::progress::Progress;
use crate::base::text::Text;
use crate::base::units::{self, Bytes};
use crate::base::verdict::Verdict;
use crate::cases::{self, Case, Cleaning};
use crate::judge::{CaseResult, Head, Judgement, Prepared, RunConfig, Task, Worker};
use anyhow::Result;
use std::cmp::Reverse;
use std::time::{Duration, Instant};

/// A machine has slow spells. A slowdown is believed only if it outlasts this much more measuring.
const REMEASURE_TIME: Duration = Duration::from_secs(6);

/// One solution's part in a benchmark.
pub struct Contender {
    /// Its `cases` are those that were run, smallest first, with the median as their CPU time.
    pub judgement: Judgement,
    /// One for each of those cases.
    pub timings: Vec<Timing>,
    /// `None` if it could not be built.
    config: Option<RunConfig>,
}

pub struct Timing {
    /// Its place in [`Bench::cases`].
    pub case: usize,
    /// CPU times, least first.
    pub times: Vec<Duration>,
    pub memory: Bytes,
    /// It was stopped, so it needs more time than it shows.
    pub was_stopped: bool,
}

pub struct SizedCase {
    pub case: Case,
    /// The input's first number, where every case has one and they are not all alike.
    pub size: Option<u64>,
    length: u64,
}

pub struct Bench {
    /// Smallest first.
    pub cases: Vec<SizedCase>,
    pub contenders: Vec<Contender>,
}

impl Timing {
    pub fn median(&self) -> Duration {
        median(&self.times)
    }

    pub fn spread(&self) -> Duration {
        self.times[self.times.len() - 1] - self.times[0]
    }
}

/// `times` are sorted, and not empty.
fn median(times: &[Duration]) -> Duration {
    (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2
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
    fn measure(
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

    fn passes(&self, index: usize) -> bool {
        self.runs().all(|(result, timing)| timing.case != index || result.verdict == Verdict::Ac)
    }
}

impl Bench {
    pub fn new(task: &Task, contenders: Vec<Contender>, worker: &Worker) -> Result<Self> {
        let mut sized = Vec::new();
        for case in task.suite.cases.iter().filter(|case| task.can_judge(case)) {
            let input =
                cases::open(&case.input, Cleaning::Encoding, &worker.workbench.file("made.in"))?;
            let head = Head::of(input.file).bytes;
            let size = String::from_utf8_lossy(&head)
                .split_whitespace()
                .next()
                .and_then(|first| first.parse().ok());
            sized.push(SizedCase { case: case.clone(), size, length: input.length });
        }
        let shape = task.problem.as_ref().and_then(|problem| problem.shape.as_ref());
        if shape.is_some_and(|shape| !shape.starts_with_a_number())
            || sized.iter().any(|case| case.size.is_none())
            || sized.iter().all(|case| case.size == sized[0].size)
        {
            sized.iter_mut().for_each(|case| case.size = None);
        }
        sized.sort_by_key(|case| (case.size, case.length));
        if sized.is_empty() {
            fail!(
                "no case has an expected output, so there is nothing to time",
                "정답 파일이 있는 케이스가 없어 시간을 잴 수 없습니다"
            );
        }
        Ok(Self { cases: sized, contenders })
    }

    /// A solution drops out at its first failing case: what follows is larger.
    pub fn run(
        &mut self,
        runs: usize,
        worker: &mut Worker,
        cancel: &Cancel,
        progress: &dyn Progress,
    ) -> Result<()> {
        for (index, SizedCase { case, .. }) in self.cases.iter().enumerate() {
            let (number, count) = (index + 1, self.cases.len());
            progress.begin(&Text::verbatim(format!("{} ({number}/{count})", case.name)), runs);
            for _ in 0..runs {
                for contender in self
                    .contenders
                    .iter_mut()
                    .filter(|contender| contender.judgement.first_failure().is_none())
                {
                    contender.measure(case, index, worker, cancel)?;
                }
                progress.step();
            }
        }
        Ok(())
    }

    /// Measures the cases that look slower again, until they no longer do or `REMEASURE_TIME` has passed.
    pub fn compare(
        &mut self,
        baseline: &Baseline,
        worker: &mut Worker,
        cancel: &Cancel,
        progress: &dyn Progress,
    ) -> Result<Vec<Change>> {
        progress.begin(&text!("comparing with the baseline", "기준 기록과 비교하는 중"), 0);
        let began = Instant::now();
        loop {
            let changes = baseline.changes(&self.contenders)?;
            let slower: Vec<_> = changes.iter().filter_map(Change::slower_run).collect();
            if slower.is_empty() || began.elapsed() > REMEASURE_TIME {
                return Ok(changes);
            }
            for (contender, case) in slower {
                self.contenders[contender].measure(&self.cases[case].case, case, worker, cancel)?;
            }
        }
    }

    /// The least median of the right solutions that pass case number `index`.
    pub fn fastest(&self, index: usize) -> Option<Duration> {
        let passing = self
            .contenders
            .iter()
            .filter(|contender| contender.is_right() && contender.passes(index));
        passing
            .flat_map(|contender| &contender.timings)
            .filter(|timing| timing.case == index)
            .map(Timing::median)
            .min()
    }

    /// The right solutions first: those that pass more cases, then those that take less time on them.
    pub fn ranked(&self) -> Vec<&Contender> {
        let (mut right, wrong): (Vec<_>, Vec<_>) =
            self.contenders.iter().partition(|contender| contender.is_right());
        right.sort_by_key(|contender| {
            let passed = contender.judgement.count(Verdict::Ac);
            let total: Duration = contender.timings.iter().map(Timing::median).sum();
            (Reverse(passed), total)
        });
        [right, wrong].concat()
    }

    /// Each size with its slowest median. Empty where the cases have no sizes.
    pub fn points(&self, contender: &Contender) -> Vec<(u64, Duration)> {
        let finished = contender.timings.iter().filter(|timing| !timing.was_stopped);
        let mut points: Vec<_> = finished
            .filter_map(|timing| Some((self.cases[timing.case].size?, timing.median())))
            .collect();
        points.sort_by_key(|&(size, time)| (size, Reverse(time)));
        points.dedup_by_key(|(size, _)| *size);
        points
    }

    pub fn growth(&self, contender: &Contender) -> Option<Growth> {
        if self.cases[0].size.is_none() || !contender.is_right() {
            return None;
        }
        let too_slow = contender.runs().find(|(result, _)| result.verdict == Verdict::Tle);
        let too_large = too_slow.and_then(|(_, timing)| self.cases[timing.case].size);
        Some(Growth::fit(&self.points(contender), contender.limit(), too_large))
    }
}
