//! The pages that step through a trace. Each is one file that loads nothing.
//!
//! The frame and the player are shared; `calls` and `search` each bring their panels and a view.

mod calls;
mod search;

pub use calls::of_calls;
pub use search::of_search;

use crate::base::text::{Locale, Text};
use serde_json::{Value, json};

/// Marks a file as a page that may be replaced.
pub const GENERATOR: &str = r#"<meta name="generator" content="ojkit trace">"#;

struct Parts {
    panels: &'static str,
    style: &'static str,
    script: &'static str,
}

fn render(parts: &Parts, data: &Value, locale: Locale) -> String {
    include_str!("page.html")
        .replace("{{locale}}", locale.pick("en", "ko"))
        .replace("{{generator}}", GENERATOR)
        .replace("{{panels}}", parts.panels)
        .replace("{{style}}", &[include_str!("page.css"), parts.style].concat())
        .replace("{{script}}", &[include_str!("player.js"), parts.script].concat())
        // Last, and without `<`: the user's text must neither fill a slot nor end its element.
        .replace("{{data}}", &data.to_string().replace('<', r"\u003c"))
}

/// As `Phrase` in `player.js`.
fn phrase(text: &Text) -> Value {
    json!([text.en, text.ko])
}
