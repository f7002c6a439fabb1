//! Reading the board size N.

use crate::base::text::Text;
use std::io::{self, BufRead, IsTerminal, Read};

/// Far more than a padded number needs, yet an endless stream is refused at once.
const MAX_INPUT_BYTES: u64 = 1 << 20;
const MAX_ECHOED_CHARS: usize = 20;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads N in `1..=largest`, or says in one line why the input is not that.
pub(super) fn from_stdin(largest: usize) -> Result<usize, Text> {
    read_text().and_then(|text| parse(&text, largest)).map_err(|fault| {
        text!(
            "N must be an integer from 1 to {largest}, but {fault}",
            "N은 1부터 {largest}까지의 정수여야 하는데, {fault}",
            fault = fault
        )
    })
}

fn read_text() -> Result<String, Text> {
    let stdin = io::stdin();
    let mut input = stdin.lock().take(MAX_INPUT_BYTES);
    let mut bytes = Vec::new();
    // Someone at a keyboard expects an answer after Enter, not after end of file.
    let outcome = if stdin.is_terminal() {
        input.read_until(b'\n', &mut bytes)
    } else {
        input.read_to_end(&mut bytes)
    };
    outcome.map_err(|error| {
        text!(
            "the input cannot be read: {cause}",
            "입력을 읽을 수 없습니다: {cause}",
            cause = Text::from(&error)
        )
    })?;
    if input.limit() == 0 {
        return Err(text!("the input is too long", "입력이 너무 깁니다"));
    }
    String::from_utf8(bytes)
        .map_err(|_| text!("the input is not UTF-8 text", "입력이 UTF-8 텍스트가 아닙니다"))
}

fn parse(text: &str, largest: usize) -> Result<usize, Text> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK);
    match text.parse() {
        Ok(size) if (1..=largest).contains(&size) => Ok(size),
        _ if text.is_empty() => Err(text!("the input is empty", "입력이 비어 있습니다")),
        _ => {
            let shown = excerpt(text);
            Err(text!("the input is {shown}", "입력은 {shown}입니다"))
        }
    }
}

/// Quoted, escaped and short, so that any text fits safely on one line.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_ECHOED_CHARS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
