//! One loop does both searches. It takes the newest waiting vertex for depth first and the oldest
//! for breadth first, and marks a vertex only when it is taken.

use std::collections::VecDeque;

fn search(start: usize, joined: &[Vec<bool>], newest_first: bool) -> Vec<usize> {
    let mut order = Vec::new();
    let mut seen = vec![false; joined.len()];
    let mut waiting = VecDeque::from([start]);
    while let Some(vertex) = waiting.pop_front() {
        if seen[vertex] {
            continue;
        }
        seen[vertex] = true;
        order.push(vertex);
        let neighbours = (1..joined.len()).filter(|&next| joined[vertex][next]);
        if newest_first {
            neighbours.rev().for_each(|next| waiting.push_front(next));
        } else {
            waiting.extend(neighbours);
        }
    }
    order
}

fn print_line(order: &[usize]) {
    let words: Vec<String> = order.iter().map(usize::to_string).collect();
    println!("{}", words.join(" "));
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, start) = (numbers[0], numbers[2]);
    let mut joined = vec![vec![false; n + 1]; n + 1];
    for edge in numbers[3..].chunks(2) {
        joined[edge[0]][edge[1]] = true;
        joined[edge[1]][edge[0]] = true;
    }
    print_line(&search(start, &joined, true));
    print_line(&search(start, &joined, false));
}
