//! A bug: it looks at each edge once, but a later edge may make an earlier one useful.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut reached = std::collections::HashSet::from([1]);
    // The bug: this must be repeated until nothing changes.
    for edge in numbers[2..].chunks(2) {
        if reached.contains(&edge[0]) || reached.contains(&edge[1]) {
            reached.extend(edge);
        }
    }
    println!("{}", reached.len() - 1);
}
