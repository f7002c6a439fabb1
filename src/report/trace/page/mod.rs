//! The page that steps through a search: one file that loads nothing.

use super::summary;
use crate::base::text::Locale;
use crate::trace::model::{Fate, Line, Outcome, Step};
use serde_json::{Value, json};

/// Marks a file as a page that may be replaced.
pub const GENERATOR: &str = r#"<meta name="generator" content="ojkit trace">"#;

const SCRIPT: &str = concat!(
    include_str!("timeline.js"),
    include_str!("words.js"),
    include_str!("drawing.js"),
    include_str!("player.js"),
);

pub fn render(outcome: &Outcome, steps: &[Step], locale: Locale) -> String {
    let summary = summary(outcome.variant);
    let data = json!({
        "n": outcome.n,
        "variant": outcome.variant.name(),
        "summary": { "en": summary.en, "ko": summary.ko },
        "answer": outcome.answer,
        "steps": steps.iter().map(encode).collect::<Value>(),
    });
    include_str!("page.html")
        .replace("{{locale}}", locale.pick("en", "ko"))
        .replace("{{generator}}", GENERATOR)
        .replace("{{style}}", include_str!("page.css"))
        .replace("{{script}}", SCRIPT)
        .replace("{{data}}", &data.to_string())
}

/// As `RawStep` in `timeline.js`.
fn encode(step: &Step) -> Value {
    match *step {
        Step::Place(queen, None) => json!(["place", queen.col]),
        Step::Place(queen, Some(attack)) => {
            let line = match attack.along {
                Line::Row => "row",
                Line::Column => "column",
                Line::Diagonal => "diagonal",
            };
            json!(["place", queen.col, [attack.by.row, attack.by.col, line, attack.is_stale]])
        }
        Step::Solution => json!(["solution"]),
        Step::Exhausted => json!(["exhausted"]),
        Step::Close(Fate::Undone) => json!(["undo"]),
        Step::Close(Fate::Kept) => json!(["keep"]),
        Step::Close(Fate::Stale) => json!(["stale"]),
    }
}
