//! Checks that the town has 1 to 2N houses, and M to 13 shops.

#[path = "../common/validation.rs"]
mod validation;

fn validate(input: &str) -> Result<(), String> {
    let numbers: Vec<usize> = validation::numbers(input)?;
    let &[n @ 2..=50, m @ 1..=13, ref town @ ..] = numbers.as_slice() else {
        return Err("expected N in 2..50 and M in 1..13".into());
    };
    if town.len() != n * n || town.iter().any(|&cell| cell > 2) {
        return Err(format!("expected {n} rows of {n} values in 0..2"));
    }
    let count = |kind: usize| town.iter().filter(|&&cell| cell == kind).count();
    if !(1..=2 * n).contains(&count(1)) {
        return Err(format!("expected 1 to {} houses", 2 * n));
    }
    if !(m..=13).contains(&count(2)) {
        return Err(format!("expected {m} to 13 shops"));
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
