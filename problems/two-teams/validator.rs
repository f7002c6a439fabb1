//! Checks that N is even, and that the table is 0 on its diagonal and nowhere else.

fn validate(input: &str) -> Result<(), String> {
    let numbers: Result<Vec<usize>, _> = input.split_whitespace().map(str::parse).collect();
    let numbers = numbers.map_err(|error| format!("bad number: {error}"))?;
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
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    if let Err(reason) = validate(&input) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}
