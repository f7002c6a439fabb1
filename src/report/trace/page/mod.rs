//! The page that steps through a search: one file that loads nothing.

use super::summary;
use crate::text::Locale;
use crate::trace::{Fate, Line, Outcome, Step};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::io::{ErrorKind, Read, Write};
use std::{fs, fs::File, path::Path};

/// The page holds every step: about 34,000 here, and five times as many for the next N.
pub const MAX_N: u8 = 8;

/// Marks a file as a page that may be replaced.
const GENERATOR: &str = r#"<meta name="generator" content="ojkit trace">"#;
/// The mark lies within this many bytes of a page's start.
const HEAD_BYTES: u64 = 256;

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

/// Replaces nothing but an earlier page.
pub fn save(path: &Path, page: &str) -> Result<()> {
    let written = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            ensure!(
                is_page(path),
                "{} exists and is not a page that `ojkit trace` wrote; remove it or choose another name",
                path.display()
            );
            fs::write(path, page)
        }
        created => created.and_then(|mut file| file.write_all(page.as_bytes())),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn is_page(path: &Path) -> bool {
    let mut head = Vec::new();
    // Opening a named pipe would wait for a writer.
    path.is_file()
        && File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_ok()
        && String::from_utf8_lossy(&head).contains(GENERATOR)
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
