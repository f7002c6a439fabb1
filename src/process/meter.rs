//! Adds up the looks at a running program, and says when it has passed a limit.

use super::idleness::Idleness;
use super::{Limit, Limits, Sample, Usage};
use crate::base::units::Bytes;
use std::time::{Duration, Instant};

/// Most runs are over before the first look; between later ones a program gains only a few MB.
pub const FIRST_LOOK: Duration = Duration::from_millis(2);
pub const LOOK_INTERVAL: Duration = Duration::from_millis(5);
/// How long killed processes get to go, before the judge reports that one would not.
pub const SWEEP_PATIENCE: Duration = Duration::from_secs(20);

pub struct Meter {
    pub usage: Usage,
    limits: Limits,
    idleness: Idleness,
}

impl Meter {
    pub fn new(limits: Limits, started: Instant) -> Self {
        Self { usage: Usage::default(), limits, idleness: Idleness::since(started) }
    }

    pub fn look(
        &mut self,
        sample: &Sample,
        output: Bytes,
        waited_for_core: impl FnOnce() -> Duration,
    ) -> Option<Limit> {
        let usage = &mut self.usage;
        usage.cpu = usage.cpu.max(sample.cpu);
        usage.output = output;
        if sample.memory > usage.memory {
            usage.memory = sample.memory;
            usage.mostly_stack = sample.stack > Bytes::mb(1).max(Bytes(sample.memory.0 / 2));
        }
        let is_idle = self.idleness.is_over(&self.limits, usage.cpu, waited_for_core);
        self.limits.exceeded_by(usage).or(is_idle.then_some(Limit::Wall))
    }

    /// Takes the final figures: a program can pass a limit and exit between two looks.
    pub fn settle(&mut self, cpu: Duration, memory: Bytes, output: Bytes) -> Option<Limit> {
        self.usage.cpu = self.usage.cpu.max(cpu);
        self.usage.memory = self.usage.memory.max(memory);
        self.usage.output = output;
        self.limits.exceeded_by(&self.usage)
    }
}
