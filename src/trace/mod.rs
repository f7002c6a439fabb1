//! The N-Queens search of the kit's recursion variants, as steps that can be watched.

mod outline;
mod search;
mod variant;

pub use outline::{Branch, Outline};
pub use search::{Attack, Fate, Line, Outcome, Queen, Step, Totals, search};
pub use variant::Variant;

/// The whole tree has ten million placements here, and grows sixfold with each N.
pub const MAX_N: u8 = 12;
