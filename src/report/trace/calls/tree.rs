//! A call tree, folded to fit a screen.

use crate::base::escape;
use crate::base::text::{Locale, Text};
use crate::base::units::grouped;
use crate::report::console;
use crate::trace::{Change, Recording};
use colored::Colorize;

const MOST_ROWS: usize = 24;
/// Deeper calls are indented no further, so that they keep some room.
const DEEPEST_INDENT: usize = 14;
const LONGEST_SIGNATURE: usize = 60;
const CHANGES_SHOWN: usize = 3;

/// Shows the first calls in order, while leaving room for the later calls of those already shown.
pub fn draw(recording: &Recording, locale: Locale) -> String {
    let mut children = vec![Vec::new(); recording.calls.len()];
    let mut roots = Vec::new();
    for (index, call) in recording.calls.iter().enumerate() {
        call.parent.map_or(&mut roots, |parent| &mut children[parent]).push(index);
    }
    let columns = console::columns().unwrap_or(120);
    let mut tree =
        Tree { recording, children, locale, columns, rows: Vec::new(), is_folded: false };
    tree.siblings(&roots, 0, MOST_ROWS);
    if tree.is_folded {
        let key = locale.pick(
            "▸ marks a call whose own calls are folded away.",
            "▸는 그 아래의 호출을 접어 둔 호출입니다.",
        );
        tree.rows.push(key.dimmed().to_string());
    }
    tree.rows.iter().map(|row| format!("{row}\n")).collect()
}

struct Tree<'a> {
    recording: &'a Recording,
    children: Vec<Vec<usize>>,
    locale: Locale,
    columns: usize,
    rows: Vec<String>,
    is_folded: bool,
}

impl Tree<'_> {
    /// Draws them so that the tree has at most `end` rows afterwards.
    fn siblings(&mut self, calls: &[usize], depth: usize, end: usize) {
        for (place, &index) in calls.iter().enumerate() {
            let (later, room) = (calls.len() - place - 1, end.saturating_sub(self.rows.len()));
            if room <= 1 && later > 0 {
                let count = grouped(later as u64 + 1);
                let more =
                    text!("… {count} more calls at this depth", "… 같은 깊이의 호출 {count}번 더");
                return self.rows.push(
                    format!("{}{}", indent(depth), more.get(self.locale)).dimmed().to_string(),
                );
            }
            // One row is kept for the later siblings, and two more where there is plenty.
            let kept = later.min(if room > MOST_ROWS / 2 { 3 } else { 1 });
            let is_open = room > kept + 2 || room > kept + self.children[index].len();
            let row = self.row(index, depth, is_open);
            self.rows.push(row);
            if is_open {
                self.siblings(&self.children[index].clone(), depth + 1, end - kept);
            }
        }
    }

    fn row(&mut self, index: usize, depth: usize, is_open: bool) -> String {
        let (recording, locale) = (self.recording, self.locale);
        let call = &recording.calls[index];
        let mut text = escape::clip(&escape::line(recording.signature(call)), LONGEST_SIGNATURE);
        let mut facts = Vec::new();
        match &call.exit {
            None => facts.push(text!("never returned", "반환하지 않음")),
            Some(exit) if exit.has_thrown => {
                facts.push(text!("ended by an exception", "예외로 끝남"))
            }
            Some(exit) => {
                text.extend(exit.returned.iter().map(|value| {
                    format!(" = {}", escape::clip(&escape::line(value.to_string()), 30))
                }))
            }
        }
        let below = call.exit.as_ref().map(|exit| exit.calls_below);
        let has_children = !self.children[index].is_empty();
        let is_folded = if has_children { !is_open } else { below > Some(0) };
        if is_folded && let Some(below) = below.map(grouped) {
            facts.push(text!("{below} below", "아래 {below}번"));
        }
        let printed = recording.printed_by(index);
        if !printed.is_empty() {
            let printed =
                escape::clip(&escape::line(printed.strip_suffix(b"\n").unwrap_or(&printed)), 30);
            facts.push(text!("printed \"{printed}\"", "출력 \"{printed}\""));
        }
        let changes = call.left_changed();
        if !changes.is_empty() {
            let mut shown: Vec<_> = changes.iter().take(CHANGES_SHOWN).map(brief).collect();
            shown.extend((changes.len() > CHANGES_SHOWN).then(|| "…".into()));
            let shown = shown.join(", ");
            facts.push(text!("left {shown}", "바뀐 값 {shown}"));
        }
        self.is_folded |= is_folded;
        let (indent, mark) = (indent(depth), if is_folded { "▸ " } else { "" });
        let room = self.columns.saturating_sub(indent.chars().count());
        let facts = escape::line(Text::join(facts, "; ").get(locale));
        let line = escape::clip(format!("{mark}{text}  {facts}").trim_end(), room);
        let (call, facts) = line.split_at_checked(mark.len() + text.len()).unwrap_or((&line, ""));
        format!("{}{call}{}", indent.dimmed(), facts.cyan())
    }
}

fn indent(depth: usize) -> String {
    let level = if depth > DEEPEST_INDENT { format!("[{}] ", depth + 1) } else { String::new() };
    "│ ".repeat(depth.min(DEEPEST_INDENT)) + &level
}

/// Of two long values, such as a text that has grown, only the ends.
fn brief(Change { place, before, after }: &Change) -> String {
    let end = |text: &str| match text.char_indices().nth_back(17) {
        Some((at, _)) if at > 2 => format!("…{}", &text[at..]),
        _ => text.to_owned(),
    };
    format!("{place}: {} → {}", end(before), end(after))
}
