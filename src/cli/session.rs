//! What every command needs, set up once.

use super::options::{Global, Jobs};
use crate::judge::{Judge, Judgement, Overrides, Pool, Submission, Task};
use crate::problem::{Catalogue, Problem};
use crate::report::{Console, Format, Layout, Report, Shown};
use crate::toolchain::{Config, Toolchain};
use crate::{cache::Cache, cases::Suite};
use crate::{home::Home, scratch::Scratch};
use anyhow::{Context, Result, bail};
use std::sync::Arc;

pub struct Session {
    pub console: Console,
    format: Format,
    pub home: Home,
    pub catalogue: Catalogue,
    pub toolchain: Toolchain,
    pub scratch: Arc<Scratch>,
}

impl Session {
    pub fn open(global: &Global) -> Result<Self> {
        let home = Home::find();
        let config = Config::load(home.config.as_deref())?;
        let temporary = std::env::temp_dir();
        let scratch = Arc::new(Scratch::new_in(&temporary).with_context(|| {
            format!(
                "cannot make a scratch folder in {}; set {} to a writable folder",
                temporary.display(),
                crate::process::TEMPORARY_VARIABLE
            )
        })?);
        let cache =
            Cache::open(home.cache.as_deref(), &scratch.path().join("cache"), config.cache_limit)?;
        let toolchain = Toolchain::new(config, cache, scratch.clone());
        Ok(Self {
            console: global.console(),
            format: global.format,
            catalogue: Catalogue::open(global.kit.as_deref(), toolchain.cache.clone())?,
            toolchain,
            scratch,
            home,
        })
    }

    pub fn task(
        &self,
        problem: Option<Problem>,
        suite: Suite,
        overrides: &Overrides,
    ) -> Result<Arc<Task>> {
        let task = Task::new(problem, suite, overrides, &self.toolchain)?;
        task.suite.warnings.iter().for_each(|warning| self.console.warn(warning));
        Ok(Arc::new(task))
    }

    pub fn pool(&self, jobs: &Jobs) -> Pool {
        Pool::new(self.scratch.clone(), jobs.count())
    }

    /// For commands whose report is not a list of verdicts. Called before any long work.
    pub fn refuse_junit(&self) -> Result<()> {
        if self.format == Format::Junit {
            bail!("--format junit is for `test` and `verify`; use human or json here");
        }
        Ok(())
    }

    /// Prints a report that has a human and a JSON form.
    pub fn show(&self, report: &impl Shown) -> Result<()> {
        self.refuse_junit()?;
        match self.format {
            Format::Json => self.console.print(&report.json()?),
            _ => self.console.print_wrapped(&report.human(self.console.locale)),
        }
    }

    /// Judges the submissions and prints the whole report.
    pub fn report_on(
        &self,
        judge: &mut Judge,
        submissions: &[Submission],
    ) -> Result<Vec<Judgement>> {
        let layout = match submissions {
            [only] if !only.was_found => Layout::Cases,
            _ => Layout::solutions(submissions),
        };
        let report = Report { console: &self.console, format: self.format, layout };
        let judgements = judge.judge_all(submissions, &report)?;
        report.finish(&judgements)?;
        Ok(judgements)
    }
}
