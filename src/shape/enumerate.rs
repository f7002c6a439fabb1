//! Lists every input of a shape that has few.

use super::{Chooser, Input, Place, Shape, Span};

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
        let left = self.choices_left.checked_sub(1).filter(|_| span.width() < MOST_INPUTS);
        self.choices_left = left.unwrap_or(0);
        left?;
        if self.used == self.digits.len() {
            self.digits.push((span.low, span.high));
        }
        self.used += 1;
        Some(self.digits[self.used - 1].0)
    }

    fn advance(&mut self) -> bool {
        self.used = 0;
        while self.digits.pop_if(|(digit, highest)| digit == highest).is_some() {}
        self.digits.last_mut().map(|(digit, _)| *digit += 1).is_some()
    }
}

impl Chooser for Odometer {
    fn length(&mut self, _: Place, lengths: Span) -> Option<i64> {
        self.choose(lengths)
    }

    fn row(&mut self, Place { field, .. }: Place, length: usize, values: Span) -> Option<Vec<i64>> {
        let mut row: Vec<i64> = Vec::new();
        for _ in 0..length {
            let low = row.last().filter(|_| field.sorted).map_or(values.low, |last| *last);
            let value = self.choose(Span { low, ..values })?;
            if field.distinct && row.contains(&value) {
                return None;
            }
            row.push(value);
        }
        Some(row)
    }
}
