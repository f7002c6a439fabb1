//! Checks that the row and the column are below 2^N.

#[path = "../common/validation.rs"]
mod validation;

fn validate(input: &str) -> Result<(), String> {
    let numbers: Vec<u32> = validation::numbers(input)?;
    let &[n @ 1..=15, row, col] = numbers.as_slice() else {
        return Err("expected N in 1..15, a row and a column".into());
    };
    let side = 1 << n;
    if row >= side || col >= side {
        return Err(format!("({row},{col}) is outside rows and columns 0..{}", side - 1));
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
