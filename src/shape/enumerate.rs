//! Lists every input of a shape that has few.

use super::input::Address;
use super::{Chooser, FieldRow, Input, Repeat, Shape, Span};

const MOST_INPUTS: u64 = 100_000;
/// Bounds the work spent on finding out that a space is not small.
const MOST_CHOICES: usize = 1_000_000;

impl Shape {
    /// Simplest first; `None` if there are too many.
    pub fn all_inputs(&self) -> Option<Vec<Input>> {
        let mut odometer = Odometer { digits: Vec::new(), used: 0, choices_left: MOST_CHOICES };
        let mut inputs = Vec::new();
        loop {
            inputs.extend(self.build(&mut odometer));
            odometer.choices_left = odometer.choices_left.checked_sub(1)?;
            if inputs.len() as u64 > MOST_INPUTS {
                return None;
            }
            if !odometer.advance() {
                inputs.sort_by_cached_key(Input::complexity);
                return Some(inputs);
            }
        }
    }
}

/// Replays the last build's choices, with the last one that can change moved on by one.
struct Odometer {
    /// Each choice, and the highest that it could be.
    digits: Vec<(i64, i64)>,
    used: usize,
    choices_left: usize,
}

impl Odometer {
    fn choose(&mut self, span: Span) -> Option<i64> {
        if self.choices_left == 0 || span.width() >= MOST_INPUTS {
            self.choices_left = 0;
            return None;
        }
        self.choices_left -= 1;
        if self.used == self.digits.len() {
            self.digits.push((span.low, span.high));
        }
        self.used += 1;
        Some(self.digits[self.used - 1].0)
    }

    fn advance(&mut self) -> bool {
        self.used = 0;
        while self.digits.pop_if(|(digit, highest)| digit == highest).is_some() {}
        let Some((digit, _)) = self.digits.last_mut() else { return false };
        *digit += 1;
        true
    }
}

impl Chooser for Odometer {
    fn length(&mut self, _: FieldRow, lengths: Span) -> Option<i64> {
        self.choose(lengths)
    }

    fn rounds(&mut self, _: &Repeat, _: &Address, counts: Span) -> Option<i64> {
        self.choose(counts)
    }

    /// It is no choice, but it is work.
    fn fixed_line(&mut self, _: &str) -> Option<()> {
        self.choices_left = self.choices_left.checked_sub(1)?;
        Some(())
    }

    fn row(
        &mut self,
        FieldRow { field, .. }: FieldRow,
        length: usize,
        values: Span,
    ) -> Option<Vec<i64>> {
        let mut row: Vec<i64> = Vec::new();
        for _ in 0..length {
            let low = match row.last() {
                Some(&last) if field.sorted => last,
                _ => values.low,
            };
            let value = self.choose(Span { low, ..values })?;
            if field.distinct && row.contains(&value) {
                return None;
            }
            row.push(value);
        }
        Some(row)
    }
}
