//! For `test -v`: what one case was given, and what the solution printed.

use super::failure::{label, section};
use crate::base::escape;
use crate::base::text::Locale;
use crate::judge::{CaseResult, Head, Judgement};
use colored::Colorize;

/// Empty for a case that was not run.
pub fn of_case(solution: &Judgement, case: &CaseResult, locale: Locale) -> String {
    let Some(evidence) = &case.evidence else { return String::new() };
    let mut out = format!("{} · {}\n", label(case), escape::line(&solution.solution));
    out += &section(locale.pick("input", "입력"), lines(&evidence.input, locale));
    out += &section(locale.pick("output", "출력"), lines(&evidence.output, locale));
    if !evidence.stderr.is_empty() {
        out += &section("stderr", evidence.stderr.lines().map(escape::line));
    }
    out + "\n"
}

fn lines(head: &Head, locale: Locale) -> Vec<String> {
    let mut lines: Vec<_> = escape::block(&head.bytes).lines().map(str::to_owned).collect();
    if head.is_cut {
        lines.push(
            locale.pick("… (the rest is left out)", "… (나머지는 생략)").dimmed().to_string(),
        );
    } else if lines.is_empty() {
        lines.push(locale.pick("(empty)", "(비어 있음)").dimmed().to_string());
    }
    lines
}
