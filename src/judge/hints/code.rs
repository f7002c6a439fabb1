//! A rough reading of a solution's source, enough to tell what it already does.

use crate::toolchain::Family;

pub const QUOTES: [char; 3] = ['"', '\'', '`'];

/// A source without its comments, and without what a preprocessor condition may leave out.
pub struct Code {
    /// Every line keeps its number.
    pub text: String,
    pub family: Family,
}

/// A quoted string, as it was typed, and the code around it.
pub struct Literal<'a> {
    pub before: &'a str,
    pub contents: &'a str,
    pub after: &'a str,
}

impl Code {
    pub fn new(source: &str, family: Family) -> Self {
        let mut conditions = 0_usize;
        let mut text = String::new();
        for line in without_comments(source, family).lines() {
            let directive = line.trim_start().strip_prefix('#').filter(|_| family == Family::C);
            match directive.map(str::trim_start) {
                Some(rest) if rest.starts_with("if") => conditions += 1,
                Some(rest) if rest.starts_with("endif") => {
                    conditions = conditions.saturating_sub(1)
                }
                None if conditions == 0 => text += line,
                _ => {}
            }
            text.push('\n');
        }
        Self { text, family }
    }

    pub fn has_any(&self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.text.contains(sign))
    }

    /// How often `name` stands as a whole word.
    pub fn mentions(&self, name: &str) -> usize {
        let words = self.text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.filter(|word| *word == name).count()
    }

    /// Counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    pub fn literals(&self) -> impl Iterator<Item = Literal<'_>> {
        let mut at = 0;
        std::iter::from_fn(move || {
            let start = at + self.text[at..].find(QUOTES)?;
            let (contents, after) = split_literal(&self.text[start..]);
            at = self.text.len() - after.len();
            Some(Literal { before: &self.text[..start], contents, after })
        })
    }
}

fn without_comments(source: &str, family: Family) -> String {
    let line_comment = if family == Family::Python { "#" } else { "//" };
    let (mut kept, mut rest) = (String::new(), source);
    while let Some(first) = rest.chars().next() {
        if rest.starts_with(line_comment) {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        } else if family != Family::Python && rest.starts_with("/*") {
            let (comment, after) = rest.split_once("*/").unwrap_or((rest, ""));
            kept.extend(comment.matches('\n'));
            rest = after;
        } else {
            let after = if QUOTES.contains(&first) {
                split_literal(rest).1
            } else {
                &rest[first.len_utf8()..]
            };
            kept += &rest[..rest.len() - after.len()];
            rest = after;
        }
    }
    kept
}

/// The contents of the literal that `text` starts with, and what follows it.
fn split_literal(text: &str) -> (&str, &str) {
    let is_triple = text.starts_with("\"\"\"") || text.starts_with("'''");
    let (quote, body) = text.split_at(if is_triple { 3 } else { 1 });
    let mut letters = body.char_indices();
    while let Some((at, letter)) = letters.next() {
        if let Some(after) = body[at..].strip_prefix(quote) {
            return (&body[..at], after);
        }
        match letter {
            '\\' => drop(letters.next()),
            // A quote that its line does not close is a lifetime or a digit separator.
            '\n' if !is_triple && quote != "`" => return ("", &body[at..]),
            _ => {}
        }
    }
    ("", "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_mark_in_a_string_is_no_comment() {
        let code =
            Code::new("a = input('#1: ')  # 'b'\nc = a // 2 + len(\"\\\"\")", Family::Python);
        let literals: Vec<_> = code.literals().map(|literal| literal.contents).collect();
        assert_eq!(literals, ["#1: ", "\\\""]);
        assert!(code.has_any(&["// 2"]));
    }

    #[test]
    fn lines_keep_their_numbers() {
        let code = Code::new("/* a\nb */\n#ifdef X\nc\n#endif\nd", Family::C);
        assert_eq!((code.line(4), code.line(6)), (Some(""), Some("d")));
    }
}
