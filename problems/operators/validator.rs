//! Checks that the operators fill the gaps, and that no order of them leaves ±10^9.

fn stays_in_range(value: i64, rest: &[i64], counts: [i64; 4]) -> bool {
    if value.abs() > 1_000_000_000 {
        return false;
    }
    let Some((&next, rest)) = rest.split_first() else {
        return true;
    };
    let results = [value + next, value - next, value * next, value / next];
    (0..4).filter(|&operator| counts[operator] > 0).all(|operator| {
        let mut counts = counts;
        counts[operator] -= 1;
        stays_in_range(results[operator], rest, counts)
    })
}

fn validate(input: &str) -> Result<(), String> {
    let numbers: Result<Vec<i64>, _> = input.split_whitespace().map(str::parse).collect();
    let numbers = numbers.map_err(|error| format!("bad number: {error}"))?;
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
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    if let Err(reason) = validate(&input) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}
