//! The few warnings of a C or C++ compiler that may bear on a failure.

use super::{Family, Program};
use crate::base::escape;
use serde::Serialize;

const MOST: usize = 5;
/// Nearly every solution that calls `scanf`, or comes from Visual Studio, has these.
const NEVER_SHOWN: [&str; 2] = ["-Wunused-result", "-Wunknown-pragmas"];
/// These give way to the others.
const SELDOM_THE_CAUSE: [&str; 4] =
    ["-Wsign-compare", "-Wunused-variable", "-Wunused-but-set", "-Wchar-subscripts"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Warning {
    pub line: usize,
    /// In the compiler's words.
    pub message: String,
}

impl Program {
    /// Only those at the source's own lines, in their order.
    pub fn chief_warnings(&self) -> Vec<Warning> {
        if self.language().is_none_or(|language| language.family != Family::C) {
            return Vec::new();
        }
        chief(&self.warnings(), &self.restore_name(self.compiled_name().to_owned()))
    }
}

fn chief(log: &str, file: &str) -> Vec<Warning> {
    let has_any = |said: &str, flags: &[&str]| flags.iter().any(|flag| said.contains(flag));
    let read = |said: &str| {
        let (place, message) = said.strip_prefix(file)?.split_once(": warning: ")?;
        let line = place.strip_prefix(':')?.split(':').next()?.parse().ok()?;
        Some(Warning { line, message: escape::clip(message, 200) })
    };
    let mut warnings: Vec<_> =
        log.lines().filter(|said| !has_any(said, &NEVER_SHOWN)).filter_map(read).collect();
    warnings.sort();
    warnings.dedup();
    warnings.sort_by_key(|warning| has_any(&warning.message, &SELDOM_THE_CAUSE));
    warnings.truncate(MOST);
    warnings.sort();
    warnings
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_likely_causes_at_the_users_lines_are_kept() {
        let mut log: String =
            (1..=6).map(|line| format!("a.c:{line}:1: warning: x [-Wsign-compare]\n")).collect();
        log += "a.c:9:1: warning: y [-Wparentheses]\na.c:9:7: warning: y [-Wparentheses]\n";
        log += "a.c:7:1: warning: z [-Wunused-result]\nlib.h:8:1: warning: w [-Wformat]\n";
        let lines: Vec<_> = super::chief(&log, "a.c").iter().map(|it| it.line).collect();
        assert_eq!(lines, [1, 2, 3, 4, 9]);
    }
}
