//! Decides whether an output is right: by comparing it, or by asking a checker.

mod compare;
mod cursor;
mod difference;
mod external;
mod kattis;
mod ties;
mod value_type;
mod values;

#[cfg(fuzzing)]
pub use compare::model;
pub use compare::{Comparison, Mode, Tolerance};
pub use difference::{Difference, Excerpt};
pub use external::{Checker, Files, Protocol, TIME_LIMIT};
pub use ties::nudged_towards;
pub use value_type::ValueType;

use crate::base::text::Text;
use crate::base::verdict::Verdict;

pub struct Ruling {
    pub verdict: Verdict,
    pub message: Option<Text>,
    pub difference: Option<Difference>,
}

impl Ruling {
    pub const ACCEPTED: Self = Self { verdict: Verdict::Ac, message: None, difference: None };

    pub fn new(verdict: Verdict, message: Text) -> Self {
        Self { verdict, message: Some(message), difference: None }
    }

    /// Such as "RE: IndexError (a.py:3)".
    pub fn with_verdict(&self) -> Text {
        let message = self.message.clone().unwrap_or_else(|| self.verdict.name());
        Text::join([Text::verbatim(self.verdict.to_string()), message], ": ")
    }
}
