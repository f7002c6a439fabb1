//! Several solutions on one input.

use super::{count, levels};
use crate::base::escape;
use crate::base::text::Locale;
use crate::base::units::grouped;
use crate::report::table::{left, right, widest};
use crate::trace::{Recording, first_parting};
use colored::Colorize;

pub fn totals(recordings: &[Recording], locale: Locale) -> String {
    let deepest = recordings.iter().map(|recording| recording.totals.max_depth).max().unwrap_or(0);
    let mut labels: Vec<_> = locale
        .pick(["", "output", "calls", "depth"], ["", "출력", "호출", "최대 깊이"])
        .map(String::from)
        .into();
    for (level, _) in levels(&recordings[0].totals, deepest) {
        labels.push(text!("at depth {level}", "깊이 {level}").get(locale).to_owned());
    }
    let width = widest(&labels);
    let mut rows: Vec<_> = labels.iter().map(|label| left(label, width)).collect();
    for Recording { solution, totals, output, .. } in recordings {
        let mut column = vec![
            escape::line(solution),
            escape::clip(&escape::line(output.trim_ascii_end()), 20),
            count(totals, totals.calls),
            count(totals, totals.max_depth),
        ];
        column.extend(levels(totals, deepest).iter().map(|(_, calls)| grouped(*calls)));
        let width = widest(&column) + 2;
        rows.iter_mut().zip(&column).for_each(|(row, cell)| *row += &right(cell, width));
    }
    rows[0] = rows[0].bold().to_string();
    rows.iter().map(|row| format!("  {row}\n")).collect()
}

pub fn parting(recordings: &[Recording], locale: Locale) -> String {
    let Some(index) = first_parting(recordings) else {
        let compared = recordings.iter().map(|recording| recording.calls.len()).min().unwrap_or(0);
        let compared = grouped(compared as u64);
        let same = if recordings.iter().any(Recording::has_unseen_calls) {
            text!(
                "Their first {compared} calls are alike; later ones were not recorded.",
                "처음 {compared}번의 호출은 같습니다. 그 뒤의 호출은 기록하지 않았습니다."
            )
        } else {
            text!("They make the same calls, in the same order.", "같은 호출을 같은 순서로 합니다.")
        };
        return format!("{}\n", same.get(locale));
    };
    let number = grouped(index as u64 + 1);
    let mut out = format!(
        "{}\n",
        text!("They part at call {number}:", "{number}번째 호출에서 갈라집니다:")
            .get(locale)
            .bold()
    );
    let width = widest(recordings.iter().map(|recording| escape::line(&recording.solution)));
    for recording in recordings {
        let signature =
            |at: usize| escape::clip(&escape::line(recording.signature(&recording.calls[at])), 50);
        let what = match recording.calls.get(index) {
            None => text!("makes no more calls", "더 호출하지 않음"),
            Some(call) => {
                let (own, depth) = (signature(index), call.depth);
                match call.parent.map(signature) {
                    Some(parent) => text!(
                        "{own} at depth {depth}, from {parent}",
                        "{parent}에서 {own} 호출 (깊이 {depth})"
                    ),
                    None => text!("{own} at depth {depth}", "{own} 호출 (깊이 {depth})"),
                }
            }
        };
        out += &format!(
            "  {}  {}\n",
            left(&escape::line(&recording.solution), width),
            what.get(locale)
        );
    }
    out
}
