//! What every command needs, set up once.

use super::options::{Global, Running};
use crate::folders::{Home, Scratch};
use crate::judge::{Judge, Judgement, Overrides, Submission, Task};
use crate::problem::{Catalogue, Problem};
use crate::report::{Console, Format, Layout, Report};
use crate::toolchain::{Languages, Toolchain};
use crate::{cache::Cache, text::Locale};
use anyhow::Result;
use std::sync::Arc;

pub struct Session {
    pub console: Console,
    pub format: Format,
    pub catalogue: Catalogue,
    pub toolchain: Toolchain,
    pub scratch: Arc<Scratch>,
}

impl Session {
    pub fn open(global: &Global) -> Result<Self> {
        let console =
            Console::new(global.color, global.locale.unwrap_or_else(Locale::from_environment));
        let home = Home::find();
        let scratch = Arc::new(Scratch::new()?);
        let cache = Cache::open(home.cache.as_deref(), &scratch.path().join("cache"))?;
        Ok(Self {
            console,
            format: global.format,
            catalogue: Catalogue::open(global.kit.as_deref(), scratch.clone())?,
            toolchain: Toolchain::new(Languages::built_in()?, cache, scratch.clone()),
            scratch,
        })
    }

    pub fn task(&self, problem: Option<Problem>, overrides: &Overrides) -> Result<Arc<Task>> {
        let task = Task::new(problem, overrides, &self.toolchain)?;
        task.suite.warnings.iter().for_each(|warning| self.console.warn(warning));
        Ok(Arc::new(task))
    }

    pub fn judge(&self, running: &Running) -> Judge<'_> {
        let mut judge = Judge::new(&self.toolchain, self.scratch.clone(), running.jobs());
        judge.fail_fast = running.fail_fast;
        judge
    }

    /// Judges the submissions and prints the whole report.
    pub fn report_on(
        &self,
        judge: &mut Judge,
        submissions: &[Submission],
    ) -> Result<Vec<Judgement>> {
        let layout = match submissions {
            [_] => Layout::Cases,
            _ => Layout::solutions(submissions.iter().map(|submission| {
                let problem = submission.task.problem.as_ref();
                (submission.label.as_str(), problem.map_or("", |problem| &problem.slug))
            })),
        };
        let report = Report { console: &self.console, format: self.format, layout };
        let judgements = judge.judge_all(submissions, &report)?;
        report.finish(&judgements)?;
        Ok(judgements)
    }
}
