//! Times solutions side by side, one run at a time.

mod baseline;
mod growth;

pub use baseline::{Baseline, Change};
pub use growth::{Curve, Growth};

use crate::cases::{self, Case, Cleaning};
use crate::judge::{CaseResult, Head, Judgement, Task, Trial, Worker};
use crate::toolchain::Program;
use crate::{progress::Progress, text::Text, units, units::Bytes, verdict::Verdict};
use anyhow::{Context, Result};
use std::time::{Duration, Instant};

/// A machine has slow spells. A slowdown is believed only if it outlasts this much more measuring.
const DOUBT: Duration = Duration::from_secs(6);

/// One solution's part in a benchmark.
pub struct Contender {
    /// Its `cases` are those that were run, smallest first, with the median as their CPU time.
    pub judgement: Judgement,
    /// One for each of those cases.
    pub timings: Vec<Timing>,
    /// `None` if it could not be built.
    program: Option<Program>,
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

pub struct SizedCase<'a> {
    pub case: &'a Case,
    /// The input's first number, where every case has one and they are not all alike.
    pub size: Option<u64>,
    length: u64,
}

pub struct Bench<'a> {
    task: &'a Task,
    /// Smallest first.
    pub cases: Vec<SizedCase<'a>>,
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
    pub fn new(judgement: Judgement, program: Option<Program>) -> Self {
        Self { judgement, timings: Vec::new(), program }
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
        task: &Task,
        case: &Case,
        index: usize,
        worker: &mut Worker,
    ) -> Result<()> {
        let (Some(program), Some(allowance)) = (&self.program, self.judgement.allowance) else {
            return Ok(());
        };
        let mut trial = Trial::new(task, program, allowance);
        trial.overrun = 2;
        let mut result = worker.judge(&trial, case, &|| false)?.context("the run was cancelled")?;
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
            result.message = Some(match timing.was_stopped {
                true => text!(
                    "stopped at twice the {limit} limit",
                    "제한 {limit}의 두 배에서 중단했습니다"
                ),
                false => text!(
                    "took {times:.2} times the {limit} limit",
                    "제한 {limit}의 {times:.2}배가 걸렸습니다"
                ),
            });
        }
        self.judgement.cases[at] = result;
        self.judgement.verdict =
            self.judgement.first_failure().map_or(Verdict::Ac, |case| case.verdict);
        Ok(())
    }

    fn passes(&self, index: usize) -> bool {
        self.runs().all(|(result, timing)| timing.case != index || result.verdict == Verdict::Ac)
    }
}

impl<'a> Bench<'a> {
    pub fn new(task: &'a Task, contenders: Vec<Contender>, worker: &Worker) -> Result<Self> {
        let mut sized = Vec::new();
        for case in task.suite.cases.iter().filter(|case| task.can_judge(case)) {
            let input = cases::open(&case.input, Cleaning::Encoding, &worker.file("made.in"))?;
            let head = Head::of(input.file).bytes;
            let size = String::from_utf8_lossy(&head)
                .split_whitespace()
                .next()
                .and_then(|first| first.parse().ok());
            sized.push(SizedCase { case, size, length: input.length });
        }
        let shape = task.problem.as_ref().and_then(|problem| problem.shape.as_ref());
        if shape.is_some_and(|shape| !shape.starts_with_a_number())
            || sized.iter().any(|case| case.size.is_none())
            || sized.iter().all(|case| case.size == sized[0].size)
        {
            sized.iter_mut().for_each(|case| case.size = None);
        }
        sized.sort_by_key(|case| (case.size, case.length));
        anyhow::ensure!(
            !sized.is_empty(),
            "no case has an expected output, so there is nothing to time"
        );
        Ok(Self { task, cases: sized, contenders })
    }

    /// A solution drops out at its first failing case: what follows is larger.
    pub fn run(&mut self, runs: usize, worker: &mut Worker, progress: &dyn Progress) -> Result<()> {
        for (index, SizedCase { case, .. }) in self.cases.iter().enumerate() {
            let (number, count) = (index + 1, self.cases.len());
            progress.begin(&Text::verbatim(format!("{} ({number}/{count})", case.name)), runs);
            for _ in 0..runs {
                for contender in self
                    .contenders
                    .iter_mut()
                    .filter(|contender| contender.judgement.first_failure().is_none())
                {
                    contender.measure(self.task, case, index, worker)?;
                }
                progress.step();
            }
        }
        Ok(())
    }

    /// Measures the cases that look slower again, until they no longer do or doubt has run out.
    pub fn compare(
        &mut self,
        baseline: &Baseline,
        worker: &mut Worker,
        progress: &dyn Progress,
    ) -> Result<Vec<Change>> {
        progress.begin(&text!("comparing with the baseline", "기준 기록과 비교하는 중"), 0);
        let began = Instant::now();
        loop {
            let changes = baseline.changes(&self.contenders)?;
            let doubtful: Vec<_> = changes.iter().filter_map(Change::slower_run).collect();
            if doubtful.is_empty() || began.elapsed() > DOUBT {
                return Ok(changes);
            }
            for (contender, case) in doubtful {
                self.contenders[contender].measure(
                    self.task,
                    self.cases[case].case,
                    case,
                    worker,
                )?;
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
        let mut ranked: Vec<_> = self.contenders.iter().collect();
        ranked.sort_by_key(|contender| {
            let total: Duration = contender.timings.iter().map(Timing::median).sum();
            contender
                .is_right()
                .then(|| (std::cmp::Reverse(contender.judgement.count(Verdict::Ac)), total))
                .ok_or(())
        });
        ranked
    }

    /// Each size with its slowest median. Empty where the cases have no sizes.
    pub fn points(&self, contender: &Contender) -> Vec<(u64, Duration)> {
        let finished = contender.timings.iter().filter(|timing| !timing.was_stopped);
        let mut points: Vec<_> = finished
            .filter_map(|timing| Some((self.cases[timing.case].size?, timing.median())))
            .collect();
        points.sort_by_key(|&(size, time)| (size, std::cmp::Reverse(time)));
        points.dedup_by_key(|(size, _)| *size);
        points
    }

    pub fn growth(&self, contender: &Contender) -> Option<Growth> {
        self.cases[0].size.filter(|_| contender.is_right())?;
        let too_slow = contender.runs().find(|(result, _)| result.verdict == Verdict::Tle);
        let too_large = too_slow.and_then(|(_, timing)| self.cases[timing.case].size);
        Some(Growth::fit(&self.points(contender), contender.limit(), too_large))
    }
}
