//! Columns that line up, with Korean counted as two columns a letter.

use crate::base::verdict::Verdict;
use colored::{ColoredString, Colorize};
use unicode_width::UnicodeWidthStr;

pub fn left(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub fn right(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}

pub fn widest(texts: impl IntoIterator<Item: AsRef<str>>) -> usize {
    texts.into_iter().map(|text| text.as_ref().width()).max().unwrap_or(0)
}

/// Cells two spaces apart, as one line.
pub fn row(cells: &[&dyn std::fmt::Display]) -> String {
    let cells: Vec<_> = cells.iter().map(ToString::to_string).collect();
    format!("{}\n", cells.join("  ").trim_end())
}

/// The row that names the columns.
pub fn titles(cells: &[&dyn std::fmt::Display]) -> String {
    format!("{}\n", row(cells).trim_end().dimmed())
}

/// `share` is from 0 to 1.
pub fn bar(share: f64, width: usize) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = ((share.min(1.0) * (8 * width) as f64).round() as usize).max(1);
    let drawn = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
    left(&drawn, width)
}

pub fn painted(text: &str, verdict: Verdict) -> ColoredString {
    match verdict {
        Verdict::Ac => text.green(),
        Verdict::Wa | Verdict::Ce => text.red(),
        Verdict::Pe | Verdict::Tle | Verdict::Mle | Verdict::Ole => text.yellow(),
        Verdict::Re | Verdict::Je => text.magenta(),
        Verdict::Skip => text.dimmed(),
    }
}
