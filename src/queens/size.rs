//! Reading the board size N.

use std::io::{self, BufRead, IsTerminal, Read};

/// Far more than a padded number needs, yet an endless stream is refused at once.
const MAX_INPUT_BYTES: u64 = 1 << 20;
const MAX_ECHOED_CHARS: usize = 20;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads N in `1..=largest`, or says in one line why the input is not that.
pub(super) fn from_stdin(largest: usize) -> Result<usize, String> {
    read_text()
        .and_then(|text| parse(&text, largest))
        .map_err(|fault| format!("N must be an integer from 1 to {largest}, but {fault}"))
}

fn read_text() -> Result<String, String> {
    let stdin = io::stdin();
    let mut input = stdin.lock().take(MAX_INPUT_BYTES);
    let mut bytes = Vec::new();
    // Someone at a keyboard expects an answer after Enter, not after end of file.
    let outcome = if stdin.is_terminal() {
        input.read_until(b'\n', &mut bytes)
    } else {
        input.read_to_end(&mut bytes)
    };
    outcome.map_err(|error| format!("the input cannot be read: {error}"))?;
    if input.limit() == 0 {
        return Err("the input is too long".into());
    }
    String::from_utf8(bytes).map_err(|_| "the input is not UTF-8 text".into())
}

fn parse(text: &str, largest: usize) -> Result<usize, String> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK);
    match text.parse() {
        Ok(size) if (1..=largest).contains(&size) => Ok(size),
        _ if text.is_empty() => Err("the input is empty".into()),
        _ => Err(format!("the input is {}", excerpt(text))),
    }
}

/// Quoted, escaped and short, so that any text fits safely on one line.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_ECHOED_CHARS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
