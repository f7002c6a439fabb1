//! The request to stop. Long waits poll it and unwind as an error, so destructors clean up.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Cancelled;

/// A job's token. Its clones are the same token; its children end with it, or on their own.
#[derive(Clone, Default)]
pub struct Cancel(Arc<State>);

#[derive(Default)]
struct State {
    deadline: Mutex<Option<Instant>>,
    parent: Option<Cancel>,
}

impl Cancel {
    pub fn child(&self) -> Self {
        Self(Arc::new(State { deadline: Mutex::default(), parent: Some(self.clone()) }))
    }

    pub fn child_until(&self, deadline: Instant) -> Self {
        let child = self.child();
        child.cancel_at(deadline);
        child
    }

    pub fn cancel(&self) {
        self.cancel_at(Instant::now());
    }

    /// The earliest of several deadlines holds.
    pub fn cancel_at(&self, time: Instant) {
        let mut deadline = self.0.deadline.lock().unwrap_or_else(PoisonError::into_inner);
        *deadline = Some(deadline.map_or(time, |earlier| earlier.min(time)));
    }

    pub fn is_cancelled(&self) -> bool {
        let deadline = *self.0.deadline.lock().unwrap_or_else(PoisonError::into_inner);
        deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.0.parent.as_ref().is_some_and(Self::is_cancelled)
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_child_ends_with_its_parent_but_not_the_other_way() {
        let job = Cancel::default();
        let (first, second) = (job.child(), job.child());
        first.cancel();
        first.cancel_at(Instant::now() + Duration::from_secs(3600));
        assert!(first.is_cancelled() && !second.is_cancelled() && !job.is_cancelled());
        job.cancel();
        assert!(second.child().is_cancelled());
    }
}
