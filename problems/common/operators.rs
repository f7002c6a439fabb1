//! The promise that the `operators` problem makes about its inputs.

/// Whether every order of the operators stays within ±10^9.
pub fn stays_in_range(value: i64, rest: &[i64], counts: [i64; 4]) -> bool {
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
