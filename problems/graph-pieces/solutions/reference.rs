//! Each vertex that no earlier search has marked starts a new piece, and a search marks all of it.

fn visit(vertex: usize, neighbours: &[Vec<usize>], seen: &mut [bool]) {
    seen[vertex] = true;
    for &next in &neighbours[vertex] {
        if !seen[next] {
            visit(next, neighbours, seen);
        }
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let mut neighbours = vec![Vec::new(); n + 1];
    for edge in numbers[2..].chunks(2) {
        neighbours[edge[0]].push(edge[1]);
        neighbours[edge[1]].push(edge[0]);
    }
    let mut seen = vec![false; n + 1];
    let mut pieces = 0;
    for vertex in 1..=n {
        if !seen[vertex] {
            visit(vertex, &neighbours, &mut seen);
            pieces += 1;
        }
    }
    println!("{pieces}");
}
