//! Checks that the operators fill the gaps, and that no order of them leaves ±10^9.

#[path = "../common/operators.rs"]
mod operators;
#[path = "../common/validation.rs"]
mod validation;

use operators::stays_in_range;

fn validate(input: &str) -> Result<(), String> {
    let numbers: Vec<i64> = validation::numbers(input)?;
    let &[n @ 2..=11, ref values @ .., plus, minus, times, divide] = numbers.as_slice() else {
        return Err("expected N in 2..11, N values and four counts".into());
    };
    if values.len() as i64 != n || values.iter().any(|value| !(1..=100).contains(value)) {
        return Err(format!("expected {n} values in 1..100"));
    }
    let counts = [plus, minus, times, divide];
    if counts.iter().any(|count| !(0..n).contains(count)) || counts.iter().sum::<i64>() != n - 1 {
        return Err(format!("expected four counts that sum to {}", n - 1));
    }
    if !stays_in_range(values[0], &values[1..], counts) {
        return Err("some order of the operators reaches a value beyond ±10^9".into());
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
