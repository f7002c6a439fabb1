//! The only code that prints. Results go to stdout; progress, warnings and errors to stderr.

pub mod bench;
mod console;
mod diff;
mod doctor;
mod failure;
mod file;
mod human;
mod json;
mod junit;
mod layout;
mod markdown;
pub mod notices;
mod problems;
pub mod run;
mod streams;
pub mod stress;
mod table;
pub mod trace;
mod verdicts;
pub mod why;

pub use console::{Color, Console, OutputClosed, error, interrupted};
pub use file::Destination;
pub use verdicts::VerdictReport;

use crate::base::text::Locale;
use anyhow::Result;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Human,
    Json,
    Junit,
    Events,
}

/// The result of a command other than `test` and `verify`.
pub trait Shown {
    fn human(&self, locale: Locale) -> String;
    fn json(&self) -> Result<String>;
}

/// Prints a [`Shown`] in the format that was asked for.
pub struct Printer<'a> {
    console: &'a Console,
    is_json: bool,
}

impl<'a> Printer<'a> {
    /// Made before any long work, so that a format that cannot be used is refused at once.
    pub fn new(console: &'a Console, format: Format) -> Result<Self> {
        let name = match format {
            Format::Human | Format::Json => {
                return Ok(Self { console, is_json: format == Format::Json });
            }
            Format::Junit => "junit",
            Format::Events => "events",
        };
        fail!(
            "--format {name} is for `test` and `verify`; use human or json here",
            "--format {name}은(는) `test`와 `verify`에서만 됩니다. 여기서는 human이나 json을 쓰세요"
        )
    }

    pub fn show(&self, report: &impl Shown) -> Result<()> {
        if self.is_json {
            self.console.print(&report.json()?)
        } else {
            self.console.print_wrapped(&report.human(self.console.locale))
        }
    }
}
