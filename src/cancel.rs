//! The request to stop. Long waits poll it and unwind as an error, so destructors clean up.

use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static OUT_OF_DATE: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Cancelled;

/// The user wants ojkit to end.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// The work in hand is on a file that has since been saved again.
pub fn set_out_of_date(is_out_of_date: bool) {
    OUT_OF_DATE.store(is_out_of_date, Ordering::Relaxed);
}

pub fn requested() -> bool {
    interrupted() || OUT_OF_DATE.load(Ordering::Relaxed)
}

pub fn check() -> Result<(), Cancelled> {
    if requested() { Err(Cancelled) } else { Ok(()) }
}
