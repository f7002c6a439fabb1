//! A bug: the third card may be the second one again.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (limit, cards) = (numbers[1], &numbers[2..]);
    let n = cards.len();
    let mut best = 0;
    for first in 0..n {
        for second in first + 1..n {
            // The bug: this must start after `second`.
            for third in first + 1..n {
                let total = cards[first] + cards[second] + cards[third];
                if total <= limit {
                    best = best.max(total);
                }
            }
        }
    }
    println!("{best}");
}
