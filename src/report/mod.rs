//! The only code that prints. Results go to stdout; progress, warnings and errors to stderr.

pub mod bench;
mod console;
mod diff;
pub mod doctor;
mod failure;
mod file;
mod human;
mod json;
mod junit;
mod layout;
mod markdown;
pub mod problems;
pub mod stress;
mod table;
pub mod trace;

pub use console::{Color, Console, OutputClosed, error, interrupted};
pub use file::Destination;
pub use layout::Layout;

use crate::judge::{Judgement, Observer};
use crate::{progress::Progress, text::Locale};
use anyhow::Result;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Human,
    Json,
    Junit,
}

/// The result of a command other than `test` and `verify`.
pub trait Shown {
    fn human(&self, locale: Locale) -> String;
    fn json(&self) -> Result<String>;
}

/// The report of `test` and `verify`.
pub struct Report<'a> {
    pub console: &'a Console,
    pub format: Format,
    pub layout: Layout,
}

impl Report<'_> {
    pub fn finish(&self, judgements: &[Judgement]) -> Result<()> {
        match self.format {
            Format::Human => {
                self.console.print_wrapped(&self.layout.closing(judgements, self.console.locale))
            }
            Format::Json => self.console.print(&json::judgements(judgements)?),
            Format::Junit => self.console.print(&junit::judgements(judgements)?),
        }
    }
}

impl Observer for Report<'_> {
    fn progress(&self) -> &dyn Progress {
        self.console
    }

    fn judged(&self, judgement: &Judgement) -> Result<()> {
        match self.format {
            Format::Human => {
                self.console.print_wrapped(&self.layout.judgement(judgement, self.console.locale))
            }
            Format::Json | Format::Junit => Ok(()),
        }
    }
}
