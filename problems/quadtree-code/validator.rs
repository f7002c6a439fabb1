//! Checks that N is a power of two, and that N rows of N digits follow.

#[path = "../common/validation.rs"]
mod validation;

fn validate(input: &str) -> Result<(), String> {
    let mut words = input.split_whitespace();
    let Some(Ok(n @ 1..=64)) = words.next().map(str::parse::<usize>) else {
        return Err("expected N in 1..64".into());
    };
    if !n.is_power_of_two() {
        return Err(format!("N is {n}, which is not a power of two"));
    }
    let rows: Vec<&str> = words.collect();
    let is_row = |row: &&str| row.len() == n && row.chars().all(|pixel| "01".contains(pixel));
    if rows.len() != n || !rows.iter().all(is_row) {
        return Err(format!("expected {n} rows of {n} digits, each 0 or 1"));
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
