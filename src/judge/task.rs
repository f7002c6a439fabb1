//! What solutions are judged against: cases, limits and a way to check output.

use super::{Tool, pinned::PinnedOutputs};
use crate::cases::{Case, Cleaning, Suite};
use crate::check::{Checker, Comparison, Protocol};
use crate::process::Limits;
use crate::toolchain::{Language, Program, Toolchain};
use crate::{problem::Problem, units::Bytes};
use anyhow::{Context, Result, bail};
use std::{path::PathBuf, time::Duration};

/// What the user chose in place of the problem's own settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<Bytes>,
    pub output_limit: Option<Bytes>,
    pub comparison: Option<Comparison>,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub protocol: Option<Protocol>,
    pub no_bonus: bool,
    pub no_guard: bool,
}

impl Overrides {
    /// Whether a verdict under them is the problem's own.
    pub fn keep_the_rules(&self) -> bool {
        *self == Self { no_guard: self.no_guard, ..Self::default() }
    }
}

pub struct Task {
    pub problem: Option<Problem>,
    pub suite: Suite,
    pub output_limit: Option<Bytes>,
    pub check: Check,
    pub interactor: Option<Checker>,
    pub pinned: PinnedOutputs,
    overrides: Overrides,
    /// Holds the checker's and the interactor's files in the cache.
    _programs: Vec<Program>,
}

pub enum Check {
    Compare(Comparison),
    /// Compares as each case's arguments say.
    KattisDefault,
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
    pub fn new(
        problem: Option<Problem>,
        suite: Suite,
        overrides: &Overrides,
        toolchain: &Toolchain,
    ) -> Result<Self> {
        let defaults = Problem::default();
        let own = problem.as_ref().unwrap_or(&defaults);
        let mut programs = Vec::new();
        // The user's own program does not follow a package's protocol unless they say so.
        let mut build =
            |role: &str, chosen: &Option<PathBuf>, own_path: Option<&PathBuf>| -> Result<_> {
                let Some(path) = chosen.as_ref().or(own_path) else { return Ok(None) };
                let program = toolchain.build_trusted(role, path)?;
                let checker = Checker {
                    name: format!("the {role} {}", path.file_name().unwrap_or_default().display()),
                    command: program.command(Limits::TOOL_MEMORY),
                    protocol: overrides
                        .protocol
                        .or(chosen.is_none().then_some(own.protocol))
                        .unwrap_or_default(),
                };
                programs.push(program);
                Ok(Some(checker))
            };
        let interactor = build("interactor", &overrides.interactor, own.interactor.as_ref())?;
        if own.is_interactive && interactor.is_none() {
            bail!(
                "{} is interactive, so it needs an interactor; pass one with --interactor",
                own.slug
            );
        }
        // Asking for a comparison sets the problem's checker aside.
        let own_checker = own.checker.as_ref().filter(|_| overrides.comparison.is_none());
        let check = match (build("checker", &overrides.checker, own_checker)?, overrides.comparison)
        {
            (Some(checker), _) => Check::Checker(checker),
            (None, None) if own.is_kattis_package && interactor.is_none() => Check::KattisDefault,
            (None, chosen) => Check::Compare(chosen.unwrap_or(own.comparison)),
        };
        let reference =
            own.reference.as_ref().filter(|_| suite.cases.iter().any(|case| case.pin().is_some()));
        let reference =
            reference.map(|path| Tool::build("reference solution", path, toolchain)).transpose()?;
        let pinned = PinnedOutputs::new(reference, toolchain.cache.clone());
        let output_limit = overrides.output_limit.or(own.output_limit);
        let task = Self {
            problem,
            suite,
            output_limit,
            check,
            interactor,
            pinned,
            overrides: overrides.clone(),
            _programs: programs,
        };
        for case in &task.suite.cases {
            task.comparison(case)
                .with_context(|| format!("the validator flags of case {}", case.name))?;
        }
        Ok(task)
    }

    pub fn is_guarded(&self) -> bool {
        !self.overrides.no_guard
    }

    pub fn can_judge(&self, case: &Case) -> bool {
        case.expected.is_some() || self.interactor.is_some()
    }

    /// `None` where a checker decides.
    pub fn comparison(&self, case: &Case) -> Result<Option<Comparison>> {
        match &self.check {
            Check::Compare(comparison) => Ok(Some(*comparison)),
            Check::KattisDefault => {
                Comparison::from_kattis_flags(&self.checker_args(case)).map(Some)
            }
            Check::Checker(_) => Ok(None),
        }
    }

    pub fn checker_args(&self, case: &Case) -> Vec<String> {
        self.problem
            .iter()
            .flat_map(|problem| &problem.checker_args)
            .chain(&case.checker_args)
            .cloned()
            .collect()
    }

    /// How to open a case's input and its expected output.
    pub fn cleaning(&self, case: &Case) -> Result<[Cleaning; 2]> {
        Ok(match self.comparison(case)? {
            Some(comparison) if comparison.is_literal() => [Cleaning::None; 2],
            Some(_) if self.interactor.is_none() => [Cleaning::Whole, Cleaning::Encoding],
            _ => [Cleaning::Whole; 2],
        })
    }

    pub fn allowance(&self, language: Option<&Language>) -> Allowance {
        let Overrides { time_limit, memory_limit, no_bonus, .. } = self.overrides;
        let defaults = Problem::default();
        let problem = self.problem.as_ref().unwrap_or(&defaults);
        let base_time = time_limit.unwrap_or(problem.time_limit());
        let base_memory = memory_limit.unwrap_or(problem.memory_limit());
        let bonus = language.filter(|_| !no_bonus && !problem.no_bonus);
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
