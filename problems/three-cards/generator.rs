//! Prints cards of different prices, and a limit that some three fit. Called as `generator SEED`.

#[path = "../common/random.rs"]
mod random;

pub fn main() {
    let (mut random, _) = random::from_arguments("generator SEED");
    let n = if random.between(1, 8) == 1 { 100 } else { random.between(3, 10) };
    let highest = [2 * n, 1000, 100_000][random.between(0, 2)];
    let mut cards = Vec::new();
    while cards.len() < n {
        let price = random.between(1, highest);
        if !cards.contains(&price) {
            cards.push(price);
        }
    }
    let words: Vec<_> = cards.iter().map(usize::to_string).collect();
    cards.sort_unstable();
    let cheapest: usize = cards[..3].iter().sum();
    let limit = random.between(cheapest.max(10), 3 * highest);
    println!("{n} {limit}\n{}", words.join(" "));
}
