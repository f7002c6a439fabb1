//! Sort the cards, fix the cheapest of the three, and close in on the other two from both ends:
//! about N² steps in place of N³.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (limit, mut cards) = (numbers[1], numbers[2..].to_vec());
    cards.sort_unstable();
    let mut best = 0;
    for (first, price) in cards.iter().enumerate() {
        let (mut low, mut high) = (first + 1, cards.len() - 1);
        while low < high {
            let total = price + cards[low] + cards[high];
            if total > limit {
                high -= 1;
            } else {
                best = best.max(total);
                low += 1;
            }
        }
    }
    println!("{best}");
}
