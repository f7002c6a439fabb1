//! Schedules runs, and turns each measurement and check into a verdict.

mod batch;
mod crash_message;
mod cutoff;
mod diagnosis;
mod event;
mod generation;
mod hints;
mod interaction;
mod judge_program;
mod lazy_supervisor;
mod own_cases;
mod pinned;
mod pool;
mod results;
mod run_config;
mod serialized;
mod submission;
mod task;
mod transcript;
mod validity;
mod worker;

pub use batch::Judge;
pub use cutoff::Cutoff;
pub use event::{Event, Observer};
pub use generation::generate_cases;
pub use judge_program::{JudgeProgram, ProgramRun, Workbench};
pub use own_cases::{Examiner, OwnCase};
pub use pool::Pool;
pub use results::{CaseResult, Evidence, Head, Judgement};
pub use run_config::RunConfig;
pub use submission::{Prepared, SolutionSource, Submission};
pub use task::{Allowance, Overrides, Task};
pub use transcript::Speaker;
pub use validity::{Validation, check_inputs};
pub use worker::Worker;
