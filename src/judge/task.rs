//! What solutions are judged against: cases, limits and a way to check output.

use crate::cases::{self, Suite};
use crate::check::{Checker, Comparison};
use crate::toolchain::{Language, Program, Toolchain};
use crate::{problem::Problem, units::Bytes};
use anyhow::Result;
use std::{path::Path, path::PathBuf, time::Duration};

const DEFAULT_TIME: Duration = Duration::from_secs(2);
const DEFAULT_MEMORY: Bytes = Bytes::mb(256);

/// What the user chose in place of the problem's own settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    pub cases: Option<PathBuf>,
    pub case_names: Vec<String>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<Bytes>,
    pub output_limit: Option<Bytes>,
    pub comparison: Option<Comparison>,
    pub checker: Option<PathBuf>,
    pub no_bonus: bool,
}

pub struct Task {
    pub problem: Option<Problem>,
    pub suite: Suite,
    pub output_limit: Option<Bytes>,
    pub check: Check,
    overrides: Overrides,
    /// Holds the checker's files in the cache.
    _programs: Vec<Program>,
}

pub enum Check {
    Compare(Comparison),
    Checker(Checker),
}

/// A solution's limits, and what they were before its language's bonus.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub time: Duration,
    pub memory: Bytes,
    pub base_time: Duration,
    pub base_memory: Bytes,
}

impl Task {
    /// The cases come from `overrides` or else from the problem.
    pub fn new(
        problem: Option<Problem>,
        overrides: &Overrides,
        toolchain: &Toolchain,
    ) -> Result<Self> {
        let folder = overrides.cases.as_ref().or(problem.as_ref().map(|problem| &problem.cases));
        let mut suite =
            folder.map(|folder| cases::discover(folder)).transpose()?.unwrap_or_default();
        suite.select(&overrides.case_names)?;

        let defaults = Problem::default();
        let own = problem.as_ref().unwrap_or(&defaults);
        // Asking for a comparison sets the problem's checker aside.
        let checker = overrides
            .checker
            .as_ref()
            .or(own.checker.as_ref().filter(|_| overrides.comparison.is_none()));
        let mut programs = Vec::new();
        let check = match checker {
            Some(path) => {
                let program = toolchain.build_trusted("checker", path)?;
                let checker = Checker { name: file_name(path), command: program.command() };
                programs.push(program);
                Check::Checker(checker)
            }
            None => Check::Compare(overrides.comparison.unwrap_or(own.comparison)),
        };
        let output_limit = overrides.output_limit.or(own.output_limit);
        Ok(Self {
            problem,
            suite,
            output_limit,
            check,
            overrides: overrides.clone(),
            _programs: programs,
        })
    }

    pub fn allowance(&self, language: Option<&Language>) -> Allowance {
        let Overrides { time_limit, memory_limit, no_bonus, .. } = self.overrides;
        let problem = self.problem.as_ref();
        let base_time =
            time_limit.or(problem.and_then(|problem| problem.time_limit)).unwrap_or(DEFAULT_TIME);
        let base_memory = memory_limit
            .or(problem.and_then(|problem| problem.memory_limit))
            .unwrap_or(DEFAULT_MEMORY);
        let bonus = language.filter(|_| !no_bonus);
        Allowance {
            time: time_limit
                .or(bonus.map(|language| language.time_limit(base_time)))
                .unwrap_or(base_time),
            memory: memory_limit
                .or(bonus.map(|language| language.memory_limit(base_memory)))
                .unwrap_or(base_memory),
            base_time,
            base_memory,
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
