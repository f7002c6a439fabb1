//! Diffs for people: of the lines around an output's first difference, and of an edit to a source.

use crate::base::escape;
use crate::base::text::Locale;
use crate::check::{Difference, Excerpt, Mode};
use colored::Colorize;
use similar::{Algorithm, ChangeTag, capture_diff_slices};

/// Lines that begin `-` are expected, and those that begin `+` were printed.
pub fn lines(difference: &Difference, locale: Locale) -> Vec<String> {
    let Difference { expected, found, mode } = difference;
    let (old, new) = (comparable(expected, *mode, locale), comparable(found, *mode, locale));
    let last = [expected, found].map(|side| side.first_line as usize + side.lines.len());
    let width = last[0].max(last[1]).to_string().len();
    let operations = capture_diff_slices(Algorithm::Myers, &old, &new);
    let changes: Vec<_> =
        operations.iter().flat_map(|operation| operation.iter_changes(&old, &new)).collect();

    let spacing_differs = |line: &str, others: &[String]| {
        let same_words = |other: &String| other.split_whitespace().eq(line.split_whitespace());
        line.starts_with(' ') || others.iter().any(|other| other != line && same_words(other))
    };
    let draw = |change: &similar::Change<String>| {
        let number =
            |side: &Excerpt, index: Option<usize>| side.first_line as usize + index.unwrap_or(0);
        let line = change.value_ref();
        let shown = |others| match line.as_str() {
            "" => "↵".to_owned(),
            _ if spacing_differs(line, others) => line.replace(' ', "·"),
            _ => line.clone(),
        };
        match change.tag() {
            ChangeTag::Equal => {
                format!("  {:width$} │ {line}", number(found, change.new_index())).dimmed()
            }
            ChangeTag::Delete => {
                format!("- {:width$} │ {}", number(expected, change.old_index()), shown(&new))
                    .green()
            }
            ChangeTag::Insert => {
                format!("+ {:width$} │ {}", number(found, change.new_index()), shown(&old)).red()
            }
        }
    };
    // After a shift, the last lines of one excerpt have their match beyond the other's cut.
    let last_equal = changes.iter().rposition(|change| change.tag() == ChangeTag::Equal);
    let changed_earlier =
        |at: &usize| changes[..*at].iter().any(|change| change.tag() != ChangeTag::Equal);
    let end = last_equal.filter(changed_earlier).map_or(changes.len(), |at| at + 1);
    let is_real = |change: &&similar::Change<String>| {
        let is_ignored = *mode != Mode::Exact && change.value_ref().is_empty();
        !(expected.is_cut || found.is_cut || is_ignored)
    };
    let shown = changes[..end].iter().chain(changes[end..].iter().filter(is_real));
    shown.map(|change| draw(change).to_string()).collect()
}

/// The lines as text, without what the comparison ignores at their ends.
fn comparable(excerpt: &Excerpt, mode: Mode, locale: Locale) -> Vec<String> {
    let shown = |line: &Vec<u8>| match (mode, line.strip_suffix(b"\n")) {
        (Mode::Exact, Some(line)) => escape::line(line),
        (Mode::Exact, None) => {
            escape::line(line) + locale.pick(" (no line break at the end)", " (끝에 줄바꿈 없음)")
        }
        _ => escape::line(line.trim_ascii_end()),
    };
    excerpt.lines.iter().map(shown).collect()
}

/// A patch's lines, without its headings or the indent that they all share.
pub fn of_patch(patch: &str) -> String {
    let mut lines: Vec<_> =
        patch.lines().skip(3).filter(|line| !line.starts_with('\\')).map(escape::block).collect();
    lines.retain(|line| !line.trim().is_empty());
    let codes =
        || lines.iter().filter(|line| !line.starts_with("@@")).filter_map(|line| line.get(1..));
    let indents = codes()
        .filter(|code| !code.is_empty())
        .map(|code| code.len() - code.trim_start_matches(' ').len());
    let shared_indent = indents.min().unwrap_or(0);
    let draw = |line: &String| {
        let code = escape::clip(line.get(1 + shared_indent..).unwrap_or_default(), 400);
        let drawn = match line.chars().next() {
            Some('+') => format!("+ {code}").green(),
            Some('-') => format!("- {code}").red(),
            Some('@') => "  …".dimmed(),
            _ => format!("  {code}").trim_end().dimmed(),
        };
        format!("    {drawn}\n")
    };
    lines.iter().map(draw).collect()
}
