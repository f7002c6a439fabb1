//! Checks a text against a shape.

use super::{Chooser, Input, Place, Shape, Span};
use crate::base::escape;
use std::str::{Lines, SplitAsciiWhitespace};

impl Shape {
    /// Lines matter; the amount of space within one does not.
    pub fn read(&self, text: &str) -> Result<Input, String> {
        let mut reader = Reader {
            lines: text.lines(),
            tokens: None,
            line: 0,
            taken: Vec::new(),
            complaint: None,
        };
        let input = self.build(&mut reader);
        let complaint = || {
            reader.complaint.as_deref().unwrap_or("these values leave no room for what must follow")
        };
        let input = input.ok_or_else(|| format!("line {}: {}", reader.line, complaint()))?;
        match reader.lines.position(|line| !line.trim().is_empty()) {
            Some(blank) => {
                Err(format!("line {}: the input should have ended", reader.line + blank + 1))
            }
            None => Ok(input),
        }
    }
}

struct Reader<'a> {
    lines: Lines<'a>,
    /// What is left of the current line; `None` between lines.
    tokens: Option<SplitAsciiWhitespace<'a>>,
    line: usize,
    /// The row whose length was last asked for.
    taken: Vec<i64>,
    complaint: Option<String>,
}

impl Reader<'_> {
    fn take_row(&mut self, Place { field, .. }: Place, lengths: Span) -> Result<Vec<i64>, String> {
        let tokens = self.tokens.get_or_insert_with(|| {
            self.line += 1;
            self.lines.next().unwrap_or_default().split_ascii_whitespace()
        });
        let name = &field.name;
        let value = |token: &str| {
            let letter =
                || <[u8; 1]>::try_from(token.as_bytes()).ok().map(|[letter]| letter.into());
            let number = || token.parse::<i64>().ok().filter(|number| number.to_string() == token);
            let (value, kind) =
                if field.is_letter { (letter(), "a letter") } else { (number(), "a number") };
            value.ok_or_else(|| {
                format!(
                    "{name} has {}, which is not {kind}",
                    escape::clip(&escape::line(token), 30)
                )
            })
        };
        let row: Vec<_> = if field.joined {
            let word = if lengths.high == 0 { "" } else { tokens.next().unwrap_or_default() };
            word.split_inclusive(|_| true).map(value).collect::<Result<_, _>>()?
        } else {
            tokens.take(lengths.high as usize).map(value).collect::<Result<_, _>>()?
        };
        if !(lengths.low..=lengths.high).contains(&(row.len() as i64)) {
            let wanted = lengths.clamp(row.len() as i64);
            return Err(format!("{name} has {} values, where {wanted} would fit", row.len()));
        }
        if field.ends_line && self.tokens.take().is_some_and(|mut rest| rest.next().is_some()) {
            return Err(format!("the line should have ended after {name}"));
        }
        Ok(row)
    }
}

impl Chooser for Reader<'_> {
    fn length(&mut self, place: Place, lengths: Span) -> Option<i64> {
        self.taken =
            self.take_row(place, lengths).map_err(|why| self.complaint = Some(why)).ok()?;
        Some(self.taken.len() as i64)
    }

    fn row(&mut self, place: Place, _: usize, values: Span) -> Option<Vec<i64>> {
        self.complaint = place.field.check(&self.taken, values).err();
        Some(std::mem::take(&mut self.taken))
    }
}
