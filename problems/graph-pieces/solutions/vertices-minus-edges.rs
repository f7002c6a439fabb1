//! A bug: it takes each edge to join two pieces, but an edge that closes a cycle joins none.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    // The bug: N - M is right only for a graph with no cycle.
    println!("{}", numbers[0].saturating_sub(numbers[1]).max(1));
}
