use super::{Session, Status};
use crate::report::Destination;
use crate::report::trace::{Trace, page};
use crate::trace::{self, MAX_N, Outline, Variant};
use anyhow::{Result, ensure};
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
    variant: Variant,
    /// Also write a page that steps through the search (N up to 8)
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(args: &Args, session: &Session) -> Result<Status> {
    let Args { n, variant, ref html } = *args;
    ensure!(
        html.is_none() || n <= page::MAX_N,
        "--html needs N from 1 to {}, as the page holds every step; leave it out for N = {n}",
        page::MAX_N
    );
    session.refuse_junit()?;
    let file = html
        .as_deref()
        .map(|path| Destination::claim("--html", path, page::GENERATOR))
        .transpose()?;
    let mut outline = Outline::default();
    let mut steps = Vec::new();
    let outcome = trace::search(n, variant, |step| {
        outline.add(step);
        if html.is_some() {
            steps.push(step);
        }
    });
    if let Some(file) = file {
        file.write(&page::render(&outcome, &steps, session.console.locale))?;
    }
    session.show(&Trace { outcome, outline, page: html.clone() })?;
    Ok(Status::Passed)
}

fn parse_size(text: &str) -> Result<u8, String> {
    let size = text.parse().ok().filter(|size| (1..=MAX_N).contains(size));
    size.ok_or_else(|| format!("N must be an integer from 1 to {MAX_N}"))
}
