//! Problems: their settings, and the kits in which they are found.

mod builtin;
mod catalogue;
mod manifest;

pub use catalogue::Catalogue;

use crate::check::Comparison;
use crate::{units::Bytes, verdict::Verdict};
use std::{path::PathBuf, time::Duration};

/// A problem whose files are on disk. All paths are absolute.
#[derive(Clone, Debug, Default)]
pub struct Problem {
    pub slug: String,
    pub cases: PathBuf,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<Bytes>,
    pub output_limit: Option<Bytes>,
    pub comparison: Comparison,
    pub checker: Option<PathBuf>,
    /// The name of a solution binary installed beside ojkit.
    pub binary: Option<String>,
    pub reference: Option<PathBuf>,
    pub variants: Vec<Variant>,
}

/// A solution that the problem holds to a verdict.
#[derive(Clone, Debug)]
pub struct Variant {
    pub name: String,
    pub path: PathBuf,
    /// Any of these will do.
    pub verdicts: Vec<Verdict>,
}
