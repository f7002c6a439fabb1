//! How long a program has been idle or blocked, on a machine that may be busy.

use super::Limits;
use std::time::{Duration, Instant};

/// If looks are further apart than this, the judge was starved or suspended, and the program likely was too.
const LONGEST_GAP: Duration = Duration::from_millis(50);

pub struct Idleness {
    counted: Duration,
    last_look: Instant,
    /// When its CPU time was last seen to grow, and to what.
    last_busy: (Instant, Duration),
}

impl Idleness {
    pub fn since(start: Instant) -> Self {
        Self { counted: Duration::ZERO, last_look: start, last_busy: (start, Duration::ZERO) }
    }

    /// Called at each look with the CPU time so far. Finding the time spent waiting for a core is
    /// slow, so it is asked for only when it matters.
    pub fn is_over(
        &mut self,
        limits: &Limits,
        cpu: Duration,
        waited_for_core: impl FnOnce() -> Duration,
    ) -> bool {
        let now = Instant::now();
        if cpu > self.last_busy.1 {
            self.last_busy = (now, cpu);
        }
        if now - self.last_busy.0 >= limits.patience {
            self.counted += (now - self.last_look).min(LONGEST_GAP);
        }
        self.last_look = now;
        self.counted > limits.wall && self.counted - limits.wall > waited_for_core()
    }
}
