//! Checks that some row is empty, and that no two given queens attack each other.

#[path = "../common/validation.rs"]
mod validation;

fn validate(input: &str) -> Result<(), String> {
    let numbers: Vec<usize> = validation::numbers(input)?;
    let &[n @ 1..=20, ref cols @ ..] = numbers.as_slice() else {
        return Err("expected N in 1..20".into());
    };
    if cols.len() != n || cols.iter().any(|&col| col > n) {
        return Err(format!("expected {n} columns in 0..{n}"));
    }
    if !cols.contains(&0) {
        return Err("no row is empty".into());
    }
    for (row, &col) in cols.iter().enumerate().filter(|&(_, &col)| col != 0) {
        for (above, &other) in cols[..row].iter().enumerate().filter(|&(_, &col)| col != 0) {
            if other == col || other.abs_diff(col) == row - above {
                return Err(format!("the queens in rows {} and {} attack", above + 1, row + 1));
            }
        }
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
