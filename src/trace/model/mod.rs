//! The N-Queens search of the kit's recursion variants, as steps that can be watched.

mod kinds;
mod outline;
mod search;

pub use kinds::Model;
pub use outline::{Branch, Outline};
pub use search::{Attack, Fate, Line, Outcome, Queen, Step, Totals, search};

/// The whole tree has ten million placements here, and grows sixfold with each N.
pub const MAX_N: u8 = 12;
