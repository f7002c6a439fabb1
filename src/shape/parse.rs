//! Reads the notation, and points at the column of a mistake.

use super::{Bounds, Expression, Field, Input, Shape};
use crate::base::escape;
use unicode_width::UnicodeWidthStr;

const LONGEST_SHAPE: usize = 4096;

#[derive(Debug, thiserror::Error)]
#[error("{place}: {message}\n  {line}\n  {pointer}")]
pub struct ShapeError {
    place: String,
    message: String,
    line: String,
    pointer: String,
}

impl std::str::FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let mut parser = Parser { text, at: 0, fields: Vec::new() };
        if text.len() > LONGEST_SHAPE {
            return Err(parser.error(0, format!("a shape is at most {LONGEST_SHAPE} bytes long")));
        }
        parser.shape()?;
        Ok(Self { fields: parser.fields })
    }
}

impl<'de> serde::Deserialize<'de> for Shape {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?
            .parse()
            .map_err(|error| serde::de::Error::custom(format!("in the shape, {error}")))
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    fields: Vec<Field>,
}

impl<'a> Parser<'a> {
    fn shape(&mut self) -> Result<(), ShapeError> {
        self.take_while(char::is_whitespace);
        loop {
            let start = self.at;
            let mut field = self.field()?;
            let ends_line = self.rest().is_empty() || self.eat("/") || self.eat("\n");
            field.ends_line = ends_line;
            let is_alone =
                ends_line && self.fields.last().is_none_or(|previous| previous.ends_line);
            if field.rows.is_some() && !is_alone {
                return Err(
                    self.error(start, "a grid needs a line of its own; put ` / ` around it")
                );
            }
            // Otherwise a text would not show where the field ends. A word that has letters does.
            let is_open_ended = |Bounds(low, high): &Bounds| {
                low != high && !(field.joined && constant(low) > Some(0))
            };
            if field.length.as_ref().is_some_and(is_open_ended) && !ends_line {
                return Err(self.error(
                    start,
                    "an array of varying length, or a word that may be empty, must end its line",
                ));
            }
            self.fields.push(field);
            self.take_while(char::is_whitespace);
            if self.rest().is_empty() {
                return Ok(());
            }
        }
    }

    fn field(&mut self) -> Result<Field, ShapeError> {
        let start = self.at;
        let name = self.word();
        if name.is_empty() {
            return Err(self.error(start, "expected a name, as in n:1..10"));
        }
        if self.fields.iter().any(|field| field.name == name) {
            return Err(self.error(start, format!("{name} is already taken")));
        }
        let first = self.at;
        let (rows, length) = match (self.size()?, self.size()?) {
            (Some(Bounds(low, high)), Some(_)) if low != high => {
                return Err(self.error(first + 1, "a grid's height cannot be a range"));
            }
            (Some(Bounds(rows, _)), Some(length)) => (Some(rows), Some(length)),
            (length, _) => (None, length),
        };
        if !self.eat(":") {
            return Err(self.error(self.at, format!("expected `:` and a range after {name}")));
        }
        self.skip_blanks();
        let is_letter = self.rest().starts_with('\'');
        let values = self.bounds(if is_letter { Self::letter } else { Self::expression })?;
        let name = name.to_owned();
        let mut field = Field {
            name,
            rows,
            length,
            values,
            is_letter,
            distinct: false,
            sorted: false,
            joined: false,
            ends_line: false,
        };
        self.flags(&mut field)?;
        Ok(field)
    }

    fn flags(&mut self, field: &mut Field) -> Result<(), ShapeError> {
        loop {
            let before = self.at;
            self.skip_blanks();
            let start = self.at;
            if start == before && !self.rest().is_empty() && !self.rest().starts_with(['/', '\n']) {
                return Err(self.error(
                    start,
                    "expected a space or the end of the line; a range is written 1..10",
                ));
            }
            let word = self.word();
            let flag = match word {
                _ if self.rest().starts_with([':', '[']) => None,
                "distinct" => Some(&mut field.distinct),
                "sorted" => Some(&mut field.sorted),
                "joined" => Some(&mut field.joined),
                "" => None,
                _ => {
                    return Err(self.error(
                        start,
                        format!(
                            "{word} is not one of distinct, sorted and joined, and has no range"
                        ),
                    ));
                }
            };
            let Some(flag) = flag else {
                self.at = start;
                return Ok(());
            };
            *flag = true;
            if field.length.is_none() {
                return Err(self.error(start, format!("{word} applies to an array, such as a[n]")));
            }
            let is_digit = |bound| constant(bound).is_some_and(|value| (0..=9).contains(&value));
            if field.joined
                && !field.is_letter
                && !(is_digit(&field.values.0) && is_digit(&field.values.1))
            {
                return Err(
                    self.error(start, "only letters, and digits in a fixed range, can be joined")
                );
            }
        }
    }

    fn size(&mut self) -> Result<Option<Bounds>, ShapeError> {
        if !self.eat("[") {
            return Ok(None);
        }
        let size = self.bounds(Self::expression)?;
        if self.eat("]") { Ok(Some(size)) } else { Err(self.error(self.at, "expected `]`")) }
    }

    fn bounds(
        &mut self,
        bound: fn(&mut Self) -> Result<Expression, ShapeError>,
    ) -> Result<Bounds, ShapeError> {
        let start = self.at;
        let low = bound(self)?;
        let high = if self.eat("..") { bound(self)? } else { low.clone() };
        if constant(&low).zip(constant(&high)).is_some_and(|(low, high)| low > high) {
            return Err(self.error(start, "this range is empty"));
        }
        Ok(Bounds(low, high))
    }

    fn letter(&mut self) -> Result<Expression, ShapeError> {
        let [b'\'', letter @ b'!'..=b'~', b'\'', ..] = *self.rest().as_bytes() else {
            return Err(self.error(self.at, "expected one ASCII character in quotes, such as 'a'"));
        };
        self.at += 3;
        Ok(Expression(vec![(letter.into(), Vec::new())]))
    }

    fn expression(&mut self) -> Result<Expression, ShapeError> {
        let mut terms = Vec::new();
        loop {
            let sign = if self.eat("-") { -1 } else { 1 };
            if sign == 1 && !terms.is_empty() && !self.eat("+") {
                return Ok(Expression(terms));
            }
            let (mut product, mut fields) = (sign, Vec::new());
            loop {
                let start = self.at;
                if self.rest().starts_with(|c: char| c.is_ascii_digit()) {
                    let scaled = self
                        .number()
                        .and_then(|number| i64::try_from(number.checked_mul(product.into())?).ok());
                    product = scaled.ok_or_else(|| {
                        self.error(start, "expected a number that fits in 64 bits")
                    })?;
                } else {
                    fields.push(self.earlier_field()?);
                }
                if !self.eat("*") {
                    break;
                }
            }
            terms.push((product, fields));
        }
    }

    /// `1000`, `1e3` or `10^3`.
    fn number(&mut self) -> Option<i128> {
        let digits = |parser: &mut Self| parser.take_while(|c| c.is_ascii_digit());
        let base: i128 = digits(self).parse().ok()?;
        match () {
            () if self.eat("e") => {
                base.checked_mul(10_i128.checked_pow(digits(self).parse().ok()?)?)
            }
            () if self.eat("^") => base.checked_pow(digits(self).parse().ok()?),
            () => Some(base),
        }
    }

    fn earlier_field(&mut self) -> Result<usize, ShapeError> {
        let start = self.at;
        let name = self.word();
        match self.fields.iter().position(|field| field.name == name) {
            Some(index) if self.fields[index].length.is_none() && !self.fields[index].is_letter => {
                Ok(index)
            }
            Some(_) => Err(self.error(start, format!("{name} is not a single number"))),
            None if name.is_empty() => {
                Err(self.error(start, "expected a number or an earlier name"))
            }
            None => Err(self.error(
                start,
                format!("no earlier number is called {name}; letters go in quotes, as in 'a'..'z'"),
            )),
        }
    }

    fn word(&mut self) -> &'a str {
        if self.rest().starts_with(char::is_alphabetic) {
            self.take_while(|c| c.is_alphanumeric() || c == '_')
        } else {
            ""
        }
    }

    fn skip_blanks(&mut self) {
        self.take_while(|c| c.is_whitespace() && c != '\n');
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn eat(&mut self, mark: &str) -> bool {
        let is_next = self.rest().starts_with(mark);
        self.at += if is_next { mark.len() } else { 0 };
        is_next
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn error(&self, at: usize, message: impl Into<String>) -> ShapeError {
        let line_start = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let before = &self.text[line_start..at];
        let mut place = format!("column {}", before.chars().count() + 1);
        if self.text.trim().contains('\n') {
            place = format!("line {}, {place}", crate::base::settings::line_at(self.text, at));
        }
        let line = escape::clip(
            &escape::line(self.text[line_start..].lines().next().unwrap_or_default()),
            200,
        );
        ShapeError {
            place,
            message: message.into(),
            line,
            pointer: " ".repeat(escape::line(before).width()) + "^",
        }
    }
}

fn constant(expression: &Expression) -> Option<i64> {
    expression
        .0
        .iter()
        .all(|(_, fields)| fields.is_empty())
        .then(|| expression.value(&Input::default()))?
}
