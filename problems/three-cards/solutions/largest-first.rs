//! A bug: it stops at the first three that fit, dearest first, but a later three may cost more.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (limit, mut cards) = (numbers[1], numbers[2..].to_vec());
    cards.sort_by(|a, b| b.cmp(a));
    for first in 0..cards.len() {
        for second in first + 1..cards.len() {
            for third in second + 1..cards.len() {
                let total = cards[first] + cards[second] + cards[third];
                if total <= limit {
                    // The bug: the search must go on.
                    println!("{total}");
                    return;
                }
            }
        }
    }
}
