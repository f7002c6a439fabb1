//! Try every three positions in rising order, so that no card is used twice.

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
                if total <= limit {
                    best = best.max(total);
                }
            }
        }
    }
    println!("{best}");
}
