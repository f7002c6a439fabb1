//! An estimate of a solution's time on Baekjoon, from its time here. It is never part of a verdict.
//!
//! docs/performance.md says how the figures were fitted.

use super::{CaseResult, Judgement, RunConfig};
use crate::base::verdict::Verdict;
use crate::process::Usage;
use crate::syntax::{Code, Dialect};
use crate::toolchain::{Family, Program};
use serde::Serialize;
use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// What the calibration took on the machine where the figures were fitted.
const FITTED_CALIBRATION: Duration = Duration::from_micros(700);
const CALIBRATION_ROUNDS: usize = 12;
/// For a quicker run, the machine's speed is not worth the calibration's time.
const LEAST_TIME_TO_SCALE: Duration = Duration::from_millis(20);
/// The high end of the range is this many times the low end.
const WIDTH: f64 = 3.0;
const MILLISECONDS_FOR_A_WRITE: f64 = 0.01;
/// Each call of Python's `input()` asks the system about its streams.
const MILLISECONDS_FOR_A_PROMPT: f64 = 0.03;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct JudgeTime {
    pub low_ms: u64,
    pub high_ms: u64,
    /// How many times the slowest case wrote, if that is most of its time.
    #[serde(skip)]
    pub costly_writes: Option<u64>,
    /// Likewise for the lines that it read with `input()`.
    #[serde(skip)]
    pub costly_prompts: Option<u64>,
}

/// The middle of the range is `start + factor × the time here`, with the writes on top.
struct Fit {
    start_ms: f64,
    factor: f64,
}

impl JudgeTime {
    /// Only for a solution that ran to its end at full size, on a problem that has a judge.
    pub fn of(config: &RunConfig, judgement: &Judgement) -> Option<Self> {
        let has_finished = matches!(judgement.verdict, Verdict::Ac | Verdict::Pe | Verdict::Wa);
        if !config.task.is_on_a_judge() || !has_finished || judgement.is_debug_build {
            return None;
        }
        let is_quick = judgement.worst_usage()?.cpu < LEAST_TIME_TO_SCALE;
        let speed = if is_quick { 1.0 } else { speed_of_this_machine() };
        let fit = Fit::of(&config.program);
        let prompts_for_each_line = prompts_for_each_line(config);
        let estimate = |result: &CaseResult| {
            let mut cases = config.task.all_cases().filter(|_| prompts_for_each_line);
            let input =
                cases.find(|case| case.name == result.name).map(|case| fs::read(&case.input));
            let lines =
                input.and_then(Result::ok).map(|it| memchr::memchr_iter(b'\n', &it).count());
            Some(fit.estimate(result.usage?, lines.unwrap_or(0) as u64, speed))
        };
        judgement.cases.iter().filter_map(estimate).max_by_key(|estimate| estimate.high_ms)
    }
}

fn prompts_for_each_line(config: &RunConfig) -> bool {
    let program = &config.program;
    program.family() == Family::Python && {
        let code = Code::new(program.saved_text(), Some(Dialect::Python));
        code.has_any(&["input("]) && !code.has_any(&["stdin", "open("])
    }
}

impl Fit {
    fn of(program: &Program) -> Self {
        let is_pypy = program.language().is_some_and(|language| language.id == "pypy");
        let (start_ms, factor) = match program.family() {
            Family::Python if is_pypy => (80.0, 1.8),
            Family::Python => (30.0, 1.3),
            Family::Java | Family::Kotlin => (70.0, 1.9),
            Family::Node => (90.0, 1.6),
            Family::C | Family::Rust | Family::Go | Family::Other => (10.0, 2.0),
        };
        Self { start_ms, factor }
    }

    /// `speed` is 2 on a machine that is twice as fast as that of the fit.
    fn estimate(&self, usage: Usage, prompts: u64, speed: f64) -> JudgeTime {
        let working = self.start_ms + self.factor * speed * 1000.0 * usage.cpu.as_secs_f64();
        let writing = MILLISECONDS_FOR_A_WRITE * usage.writes as f64;
        let prompting = MILLISECONDS_FOR_A_PROMPT * prompts as f64;
        let low_ms = ((working + writing + prompting) / WIDTH.sqrt()).ceil();
        JudgeTime {
            low_ms: low_ms as u64,
            high_ms: (low_ms * WIDTH) as u64,
            costly_writes: (writing > working / 2.0).then_some(usage.writes),
            costly_prompts: (prompting > writing.max(working / 2.0)).then_some(prompts),
        }
    }
}

/// It is measured each time, since a laptop's speed changes with its battery and its heat.
fn speed_of_this_machine() -> f64 {
    // The quickest round is the one that nothing disturbed.
    let quickest = (0..CALIBRATION_ROUNDS).map(|_| time_to_sort()).min().unwrap_or_default();
    FITTED_CALIBRATION.div_duration_f64(quickest.max(Duration::from_micros(1)))
}

fn time_to_sort() -> Duration {
    let mut random = oorandom::Rand32::new(0);
    let numbers: Vec<u32> = (0..20_000).map(|_| random.rand_u32()).collect();
    let began = Instant::now();
    black_box(std::collections::BinaryHeap::from(numbers).into_sorted_vec());
    began.elapsed()
}
