//! A bug: the second search starts with the marks that the first one left.

use std::collections::VecDeque;

fn depth_first(
    vertex: usize,
    neighbours: &[Vec<usize>],
    seen: &mut [bool],
    order: &mut Vec<usize>,
) {
    seen[vertex] = true;
    order.push(vertex);
    for &next in &neighbours[vertex] {
        if !seen[next] {
            depth_first(next, neighbours, seen, order);
        }
    }
}

fn breadth_first(start: usize, neighbours: &[Vec<usize>], seen: &mut [bool]) -> Vec<usize> {
    let mut order = Vec::new();
    let mut queue = VecDeque::from([start]);
    seen[start] = true;
    while let Some(vertex) = queue.pop_front() {
        order.push(vertex);
        for &next in &neighbours[vertex] {
            if !seen[next] {
                seen[next] = true;
                queue.push_back(next);
            }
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
    let mut neighbours = vec![Vec::new(); n + 1];
    for edge in numbers[3..].chunks(2) {
        neighbours[edge[0]].push(edge[1]);
        neighbours[edge[1]].push(edge[0]);
    }
    for list in &mut neighbours {
        list.sort();
    }
    let mut seen = vec![false; n + 1];
    let mut order = Vec::new();
    depth_first(start, &neighbours, &mut seen, &mut order);
    print_line(&order);
    // The bug: `seen` must be cleared here.
    print_line(&breadth_first(start, &neighbours, &mut seen));
}
