//! Makes other people's bytes safe to print, and invisible characters visible.

use std::fmt::Write;
use std::path::Path;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One line of text: control characters, invisible characters and invalid UTF-8 become escapes.
pub fn line(bytes: impl AsRef<[u8]>) -> String {
    let mut shown = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for character in chunk.valid().chars() {
            let _ = match character {
                '\t' | '\r' | '\n' => write!(shown, "{}", character.escape_default()),
                _ if character.is_ascii_control() => write!(shown, "\\x{:02x}", character as u8),
                _ if is_invisible(character) => write!(shown, "{}", character.escape_unicode()),
                _ => write!(shown, "{character}"),
            };
        }
        for byte in chunk.invalid() {
            let _ = write!(shown, "\\x{byte:02x}");
        }
    }
    shown
}

/// Prose of several lines, such as a compiler's: line breaks stay and tabs become spaces.
pub fn block(bytes: impl AsRef<[u8]>) -> String {
    let lines = bytes.as_ref().trim_ascii_end().split(|&byte| byte == b'\n').map(|text| {
        let parts: Vec<_> = text.trim_ascii_end().split(|&byte| byte == b'\t').map(line).collect();
        parts.join("    ")
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// One word of a command that the user may paste into a shell.
pub fn word(text: &str) -> String {
    // To PowerShell, a comma makes a list.
    let plain_marks = if cfg!(windows) { "-_./:\\" } else { "-_./:," };
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || plain_marks.contains(c));
    if is_plain {
        return line(text);
    }
    if cfg!(windows) {
        // The only quotes that both cmd and PowerShell know.
        return line(format!("\"{text}\""));
    }
    line(&*shlex::try_quote(text).unwrap_or(text.into()))
}

/// As [`word`].
pub fn path(path: &Path) -> String {
    word(&path.to_string_lossy())
}

/// Cuts `text` to `columns` terminal columns, marking the cut.
pub fn clip(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used < columns
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{a0}' | '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202f}'
            | '\u{2060}'..='\u{2069}' | '\u{3000}' | '\u{3164}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminal_codes_and_bad_bytes_become_text() {
        assert_eq!(line(b"\x1b[2J\xff\t\xef\xbb\xbf"), r"\x1b[2J\xff\t\u{feff}");
        assert_eq!(line("여왕 \u{9b}"), r"여왕 \u{9b}");
    }

    #[test]
    fn clipping_counts_korean_as_two_columns() {
        assert_eq!(clip("가나다라", 8), "가나다라");
        assert_eq!(clip("가나다라", 6), "가나…");
    }
}
