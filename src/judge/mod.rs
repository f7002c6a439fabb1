//! Schedules runs, and turns each measurement and check into a verdict.

mod batch;
mod diagnosis;
mod generation;
mod hints;
mod interaction;
mod last_words;
mod pinned;
mod pool;
mod results;
mod task;
mod tool;
mod transcript;
mod trial;
mod validity;
mod worker;

pub use batch::{Entrant, Judge, Observer, Submission};
pub use generation::generate_cases;
pub use pool::Pool;
pub use results::{CaseResult, Evidence, Head, Judgement};
pub use task::{Allowance, Overrides, Task};
pub use tool::Tool;
pub use transcript::Speaker;
pub use trial::Trial;
pub use validity::check_inputs;
pub use worker::Worker;
