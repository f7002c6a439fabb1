//! Input shapes: one short description that gives a validator, a generator and a shrinker.
//! docs/shapes.md describes the notation.
//!
//! [`Shape::build`] walks the fields in order and asks a [`Chooser`] for each length and row.
//! Drawing at random, listing a whole space, reading a text and mending a shrunk input are all choosers.

mod enumerate;
mod extremes;
#[cfg(any(test, fuzzing))]
pub mod invariants;
mod parse;
mod random;
mod read;
mod shrink;

pub use random::Random;
pub use shrink::Shrinker;

use crate::base::text::Text;
use std::fmt::Write;

/// More than any judge's input holds.
pub const MAX_VALUES: usize = 5_000_000;

#[derive(Clone, Debug)]
pub struct Shape {
    fields: Vec<Field>,
}

#[derive(Clone, Debug)]
struct Field {
    name: String,
    /// Only a grid has this.
    rows: Option<Expression>,
    /// Only an array or a grid has this.
    length: Option<Bounds>,
    values: Bounds,
    is_letter: bool,
    /// These three apply to each row.
    distinct: bool,
    sorted: bool,
    joined: bool,
    ends_line: bool,
}

#[derive(Clone, Debug)]
struct Bounds(Expression, Expression);

/// A sum of products, each of a constant and some earlier fields.
#[derive(Clone, Debug, PartialEq)]
struct Expression(Vec<(i64, Vec<usize>)>);

/// From `low` to `high`, both included; never empty.
#[derive(Clone, Copy, Debug)]
struct Span {
    low: i64,
    high: i64,
}

/// The values of each field, as rows. A single number is one row of one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input(Vec<Rows>);

type Rows = Vec<Vec<i64>>;

/// Which row of which field is being chosen.
#[derive(Clone, Copy)]
struct FieldRow<'a> {
    index: usize,
    field: &'a Field,
    row: usize,
}

/// `None` gives the input up.
trait Chooser {
    fn length(&mut self, place: FieldRow, lengths: Span) -> Option<i64>;
    fn row(&mut self, place: FieldRow, length: usize, values: Span) -> Option<Vec<i64>>;
}

impl Shape {
    /// `None` also when the choices so far leave a later field no value.
    fn build(&self, chooser: &mut impl Chooser) -> Option<Input> {
        let mut input = Input::default();
        let mut room = MAX_VALUES;
        for (index, field) in self.fields.iter().enumerate() {
            let count = field.rows.as_ref().map_or(Some(1), |rows| rows.value(&input))?;
            let count = usize::try_from(count).ok()?;
            let mut rows = Vec::new();
            for row in 0..count {
                let place = FieldRow { index, field, row };
                let lengths = field
                    .length
                    .as_ref()
                    .map_or(Some(Span { low: 1, high: 1 }), |length| length.span(&input))?;
                let shortest = usize::try_from(lengths.low.max(1)).ok()?;
                if shortest.checked_mul(count - row)? > room {
                    return None;
                }
                let length = usize::try_from(
                    chooser.length(place, Span::new(lengths.low.max(0), lengths.high)?)?,
                )
                .ok()?;
                room = room.checked_sub(length.max(1))?;
                // An empty array needs no values, so its bounds need not allow any.
                let values = field
                    .values
                    .span(&input)
                    .or((length == 0).then_some(Span { low: 0, high: 0 }))?;
                rows.push(
                    chooser
                        .row(place, length, values)
                        .filter(|row| field.check(row, values).is_ok())?,
                );
            }
            input.0.push(rows);
        }
        Some(input)
    }

    pub fn render(&self, input: &Input) -> String {
        let mut text = String::new();
        for (field, rows) in self.fields.iter().zip(&input.0) {
            for row in rows {
                for (at, &value) in row.iter().enumerate() {
                    let starts_token = at == 0 || !field.joined;
                    let space = if starts_token && !text.is_empty() && !text.ends_with('\n') {
                        " "
                    } else {
                        ""
                    };
                    let _ = write!(text, "{space}{}", field.show(value));
                }
                if field.ends_line {
                    text.push('\n');
                }
            }
        }
        text
    }

    /// False if the first field is an array or a grid, as in a sudoku.
    pub fn starts_with_a_number(&self) -> bool {
        self.fields.first().is_some_and(|field| field.length.is_none())
    }

    /// Whether another field's size follows this one.
    fn is_size(&self, index: usize) -> bool {
        self.fields.iter().any(|field| field.rows_follow(index) || field.length_follows(index))
    }
}

impl Field {
    fn check(&self, row: &[i64], values: Span) -> Result<(), Text> {
        let name = &self.name;
        if let Some(&value) = row.iter().find(|value| !(values.low..=values.high).contains(value)) {
            let [value, low, high] =
                [value, values.low, values.high].map(|value| self.show(value).to_string());
            return Err(text!(
                "{name} has {value}, which is not in {low}..{high}",
                "{name}의 값 {value}이(가) 범위 {low}..{high}을(를) 벗어납니다"
            ));
        }
        if self.sorted && !row.is_sorted() {
            return Err(text!("{name} is not sorted", "{name}이(가) 정렬되어 있지 않습니다"));
        }
        let mut seen = std::collections::HashSet::new();
        match row.iter().find(|value| self.distinct && !seen.insert(**value)) {
            Some(&value) => {
                let value = self.show(value);
                Err(text!("{name} has {value} twice", "{name}에 {value}이(가) 두 번 나옵니다"))
            }
            None => Ok(()),
        }
    }

    fn show(&self, value: i64) -> impl std::fmt::Display {
        let letter =
            if self.is_letter { u32::try_from(value).ok().and_then(char::from_u32) } else { None };
        std::fmt::from_fn(move |out| match letter {
            Some(letter) => out.write_char(letter),
            None => write!(out, "{value}"),
        })
    }

    fn rows_follow(&self, index: usize) -> bool {
        self.rows.as_ref().is_some_and(|rows| rows.mentions(index))
    }

    fn length_follows(&self, index: usize) -> bool {
        self.length
            .as_ref()
            .is_some_and(|Bounds(low, high)| low.mentions(index) || high.mentions(index))
    }
}

impl Expression {
    /// `None` on overflow.
    fn value(&self, earlier: &Input) -> Option<i64> {
        self.0.iter().try_fold(0_i64, |sum, (constant, fields)| {
            sum.checked_add(fields.iter().try_fold(*constant, |product, &field| {
                product.checked_mul(earlier.0[field][0][0])
            })?)
        })
    }

    fn mentions(&self, index: usize) -> bool {
        self.0.iter().any(|(_, fields)| fields.contains(&index))
    }
}

impl Bounds {
    fn span(&self, earlier: &Input) -> Option<Span> {
        Span::new(self.0.value(earlier)?, self.1.value(earlier)?)
    }
}

impl Span {
    fn new(low: i64, high: i64) -> Option<Self> {
        (low <= high).then_some(Self { low, high })
    }

    /// One less than the number of values, which may itself not fit.
    fn width(self) -> u64 {
        self.high.abs_diff(self.low)
    }

    fn clamp(self, value: i64) -> i64 {
        value.clamp(self.low, self.high)
    }

    /// The value nearest to zero.
    fn simplest(self) -> i64 {
        self.clamp(0)
    }
}

impl Input {
    /// Fewer values first, then values nearer to zero, a positive one before its negative.
    fn complexity(&self) -> (usize, Vec<(u64, bool)>) {
        let values: Vec<_> = self
            .0
            .iter()
            .flatten()
            .flatten()
            .map(|value| (value.unsigned_abs(), *value < 0))
            .collect();
        (values.len(), values)
    }
}

#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;
