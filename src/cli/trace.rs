use super::Context;
use crate::app::Conclusion;
use crate::app::trace::{self, ModelTrace};
use crate::base::text::Text;
use crate::report::Destination;
use crate::report::trace::{Trace, page};
use crate::trace::{MAX_N, Model};
use anyhow::Result;
use std::path::PathBuf;

/// Show the N-Queens search step by step: each placement, pruning and undo
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ojkit trace 4
  ojkit trace 8 --variant count
  ojkit trace 4 --variant undo-on-conflict-only --html stale.html")]
pub struct Args {
    /// The size of the board, from 1 to 12
    #[arg(value_parser = parse_size, allow_negative_numbers = true)]
    n: u8,
    /// The program to follow
    #[arg(long, value_enum, default_value_t, value_name = "V")]
    variant: Model,
    /// Also write a page that steps through the search (N up to 8)
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> Result<Conclusion> {
    let printer = context.printer()?;
    let file = Destination::claim_if_any("--html", args.html.as_deref(), page::GENERATOR)?;
    let request = trace::Request { n: args.n, model: args.variant, is_for_page: file.is_some() };
    let ModelTrace { outcome, outline, steps } = trace::trace(&request)?;
    if let Some(file) = file {
        file.write(&page::render(&outcome, &steps, context.console.locale))?;
    }
    printer.show(&Trace { outcome, outline, page: args.html })?;
    Ok(Conclusion::Passed)
}

fn parse_size(text: &str) -> Result<u8, Text> {
    let size = text.parse().ok().filter(|size| (1..=MAX_N).contains(size));
    size.ok_or_else(|| {
        text!("N must be an integer from 1 to {MAX_N}", "N은 1부터 {MAX_N}까지의 정수여야 합니다")
    })
}
