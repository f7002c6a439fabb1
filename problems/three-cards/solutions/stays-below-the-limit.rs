//! A bug: a total of exactly M is refused.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (limit, cards) = (numbers[1], &numbers[2..]);
    let n = cards.len();
    let mut best = 0;
    for first in 0..n {
        for second in first + 1..n {
            for third in second + 1..n {
                let total = cards[first] + cards[second] + cards[third];
                // The bug: this needs `<=`.
                if total < limit {
                    best = best.max(total);
                }
            }
        }
    }
    println!("{best}");
}
