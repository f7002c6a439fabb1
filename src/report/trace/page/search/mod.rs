//! The page of a built-in N-Queens search.

use super::{Parts, phrase, render};
use crate::base::text::Locale;
use crate::report::trace::search::summary;
use crate::trace::model::{Fate, Line, Outcome, Step};
use serde_json::{Value, json};

const PARTS: Parts = Parts {
    panels: include_str!("panels.html"),
    style: include_str!("style.css"),
    script: concat!(
        include_str!("timeline.js"),
        include_str!("words.js"),
        include_str!("drawing.js"),
        include_str!("view.js"),
    ),
};

pub fn of_search(outcome: &Outcome, steps: &[Step], locale: Locale) -> String {
    let data = json!({
        "n": outcome.n,
        "variant": outcome.variant.name(),
        "summary": phrase(&summary(outcome.variant)),
        "answer": outcome.answer,
        "steps": steps.iter().map(encode).collect::<Value>(),
    });
    render(&PARTS, &data, locale)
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
