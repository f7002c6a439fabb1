//! A bug: a stack that marks each vertex as it is pushed does not give depth-first order.

use std::collections::VecDeque;

fn depth_first(start: usize, neighbours: &[Vec<usize>], seen: &mut [bool], order: &mut Vec<usize>) {
    let mut stack = vec![start];
    seen[start] = true;
    while let Some(vertex) = stack.pop() {
        order.push(vertex);
        for &next in neighbours[vertex].iter().rev() {
            if !seen[next] {
                // The bug: a deeper path to `next` can no longer take it first.
                seen[next] = true;
                stack.push(next);
            }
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
    seen.fill(false);
    print_line(&breadth_first(start, &neighbours, &mut seen));
}
