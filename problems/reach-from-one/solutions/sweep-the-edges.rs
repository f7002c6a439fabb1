//! No recursion: sweep over the edges, and spread along each, until a sweep changes nothing.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut reached = std::collections::HashSet::from([1]);
    let mut before = 0;
    while before < reached.len() {
        before = reached.len();
        for edge in numbers[2..].chunks(2) {
            if reached.contains(&edge[0]) || reached.contains(&edge[1]) {
                reached.extend(edge);
            }
        }
    }
    println!("{}", reached.len() - 1);
}
