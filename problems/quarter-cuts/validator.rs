//! Checks that N is a power of two, and that N × N cells follow.

#[path = "../common/validation.rs"]
mod validation;

fn validate(input: &str) -> Result<(), String> {
    let numbers: Vec<usize> = validation::numbers(input)?;
    let &[n @ 2..=128, ref cells @ ..] = numbers.as_slice() else {
        return Err("expected N in 2..128".into());
    };
    if !n.is_power_of_two() {
        return Err(format!("N is {n}, which is not a power of two"));
    }
    if cells.len() != n * n || cells.iter().any(|&cell| cell > 1) {
        return Err(format!("expected {} cells, each 0 or 1", n * n));
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
