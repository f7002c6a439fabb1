//! Checks that some row is empty, and that no two given queens attack each other.

fn validate(input: &str) -> Result<(), String> {
    let numbers: Result<Vec<usize>, _> = input.split_whitespace().map(str::parse).collect();
    let numbers = numbers.map_err(|error| format!("bad number: {error}"))?;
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
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    if let Err(reason) = validate(&input) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}
