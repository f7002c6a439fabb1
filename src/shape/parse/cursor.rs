//! Moves through the text, and points at the column of a mistake.

use super::Parser;
use crate::base::text::Text;
use crate::base::{escape, settings};
use unicode_width::UnicodeWidthStr;

impl<'a> Parser<'a> {
    pub(super) fn word(&mut self) -> &'a str {
        if self.rest().starts_with(char::is_alphabetic) {
            self.take_while(|c| c.is_alphanumeric() || c == '_')
        } else {
            ""
        }
    }

    pub(super) fn skip_blanks(&mut self) {
        self.take_while(|c| c.is_whitespace() && c != '\n');
    }

    pub(super) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    pub(super) fn eat(&mut self, mark: &str) -> bool {
        let is_next = self.rest().starts_with(mark);
        self.at += if is_next { mark.len() } else { 0 };
        is_next
    }

    /// Blanks may come before it.
    pub(super) fn expect(&mut self, mark: &str) -> Result<(), Text> {
        self.skip_blanks();
        if self.eat(mark) {
            return Ok(());
        }
        Err(self.error(self.at, text!("expected `{mark}`", "`{mark}`이(가) 빠졌습니다")))
    }

    /// Takes `keyword`, unless it is the name of a field here.
    pub(super) fn eat_keyword(&mut self, keyword: &str) -> bool {
        let start = self.at;
        let is_next = self.word() == keyword && !self.rest().starts_with([':', '[']);
        if !is_next {
            self.at = start;
        }
        is_next
    }

    /// What stands between the double quotes that start here.
    pub(super) fn quoted(&mut self) -> Result<&'a str, Text> {
        self.expect("\"")?;
        let inside = self.take_while(|c| c != '"' && !c.is_control());
        self.expect("\"")?;
        Ok(inside)
    }

    /// Runs `inner` one bracket deeper.
    pub(super) fn nested<T>(
        &mut self,
        inner: impl FnOnce(&mut Self) -> Result<T, Text>,
    ) -> Result<T, Text> {
        const DEEPEST: usize = 16;
        if self.depth == DEEPEST {
            return Err(self.error(
                self.at,
                text!(
                    "brackets may be at most {DEEPEST} deep",
                    "괄호는 {DEEPEST}겹까지만 쓸 수 있습니다"
                ),
            ));
        }
        self.depth += 1;
        let parsed = inner(self);
        self.depth -= 1;
        parsed
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn error(&self, at: usize, message: Text) -> Text {
        let line_start = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let before = &self.text[line_start..at];
        let column = before.chars().count() + 1;
        let place = if self.text.trim().contains('\n') {
            let number = settings::line_at(self.text, at);
            text!("line {number}, column {column}", "{number}번째 줄 {column}번째 글자")
        } else {
            text!("column {column}", "{column}번째 글자")
        };
        let line = escape::clip(
            &escape::line(self.text[line_start..].lines().next().unwrap_or_default()),
            200,
        );
        let pointer = " ".repeat(escape::line(before).width()) + "^";
        let quotation = Text::verbatim(format!("  {line}\n  {pointer}"));
        Text::join([Text::join([place, message], ": "), quotation], "\n")
    }
}
