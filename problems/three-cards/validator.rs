//! Checks the ranges, and that some three cards fit the limit.

#[path = "../common/validation.rs"]
mod validation;

fn validate(input: &str) -> Result<(), String> {
    let mut numbers: Vec<usize> = validation::numbers(input)?;
    let &mut [n @ 3..=100, limit @ 10..=300_000, ref mut cards @ ..] = numbers.as_mut_slice()
    else {
        return Err("expected N in 3..100 and M in 10..300000".into());
    };
    if cards.len() != n || !cards.iter().all(|price| (1..=100_000).contains(price)) {
        return Err(format!("expected {n} prices, each in 1..100000"));
    }
    cards.sort_unstable();
    let cheapest: usize = cards[..3].iter().sum();
    if cheapest > limit {
        return Err(format!("the three cheapest cards cost {cheapest}, which is over {limit}"));
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
