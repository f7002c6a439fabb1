//! Numbered jobs that run side by side, where one result can make all the later jobs needless.

use crate::base::cancel::Cancel;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub struct Cutoff {
    parent: Cancel,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Jobs with a higher number than the first of a pair end at its time.
    cuts: Vec<(usize, Instant)>,
    running: Vec<(usize, Cancel)>,
}

/// One job's token, which the cutoff keeps up to date until this is dropped.
pub struct Ticket<'a> {
    cutoff: &'a Cutoff,
    pub number: usize,
    pub cancel: Cancel,
}

impl Cutoff {
    pub fn new(parent: &Cancel) -> Self {
        Self { parent: parent.clone(), state: Mutex::default() }
    }

    pub fn ticket(&self, number: usize) -> Ticket<'_> {
        let (mut state, cancel) = (self.state(), self.parent.child());
        for (_, time) in state.cuts.iter().filter(|(last_kept, _)| number > *last_kept) {
            cancel.cancel_at(*time);
        }
        state.running.push((number, cancel.clone()));
        Ticket { cutoff: self, number, cancel }
    }

    /// Ends every job after `last_kept` at `time`, whether it is running or yet to start.
    pub fn cut_after(&self, last_kept: usize, time: Instant) {
        let mut state = self.state();
        if state.cuts.iter().any(|&(kept, when)| kept <= last_kept && when <= time) {
            return;
        }
        state.cuts.push((last_kept, time));
        for (_, cancel) in state.running.iter().filter(|(number, _)| *number > last_kept) {
            cancel.cancel_at(time);
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.cutoff.state().running.retain(|(number, _)| *number != self.number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_ends_only_the_later_jobs_whenever_they_start() {
        let cutoff = Cutoff::new(&Cancel::default());
        let (earlier, later) = (cutoff.ticket(1), cutoff.ticket(3));
        cutoff.cut_after(2, Instant::now());
        let ended = [earlier, cutoff.ticket(2), later, cutoff.ticket(4)];
        assert_eq!(ended.map(|ticket| ticket.cancel.is_cancelled()), [false, false, true, true]);
    }
}
