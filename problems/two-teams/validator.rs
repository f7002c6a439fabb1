//! Checks that N is even, and that the table is 0 on its diagonal and nowhere else.

#[path = "../common/validation.rs"]
mod validation;

fn validate(input: &str) -> Result<(), String> {
    let numbers: Vec<usize> = validation::numbers(input)?;
    let &[n @ 4..=20, ref scores @ ..] = numbers.as_slice() else {
        return Err("expected N in 4..20".into());
    };
    if n & 1 == 1 {
        return Err(format!("N is {n}, which is odd"));
    }
    if scores.len() != n * n {
        return Err(format!("expected {} scores, found {}", n * n, scores.len()));
    }
    for (index, score) in scores.iter().enumerate() {
        let (row, col) = (index / n + 1, index % n + 1);
        let (low, high) = if row == col { (0, 0) } else { (1, 100) };
        if !(low..=high).contains(score) {
            return Err(format!("the score at ({row},{col}) is {score}, not in {low}..{high}"));
        }
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
