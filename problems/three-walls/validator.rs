//! Checks that the cellar has 2 to 10 leaks, and room for three walls.

#[path = "../common/validation.rs"]
mod validation;

fn validate(input: &str) -> Result<(), String> {
    let numbers: Vec<usize> = validation::numbers(input)?;
    let &[n @ 3..=8, m @ 3..=8, ref cellar @ ..] = numbers.as_slice() else {
        return Err("expected N and M in 3..8".into());
    };
    if cellar.len() != n * m || cellar.iter().any(|&cell| cell > 2) {
        return Err(format!("expected {n} rows of {m} values in 0..2"));
    }
    let count = |kind: usize| cellar.iter().filter(|&&cell| cell == kind).count();
    if !(2..=10).contains(&count(2)) {
        return Err("expected 2 to 10 leaks".into());
    }
    if count(0) < 3 {
        return Err("expected at least 3 empty cells".into());
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
