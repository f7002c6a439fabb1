//! A depth-first search from vertex 1, in which each call counts the vertices that it marks.

/// Marks `vertex` and all the unmarked vertices that it reaches, and returns how many they are.
fn visit(vertex: usize, neighbours: &[Vec<usize>], seen: &mut [bool]) -> u32 {
    seen[vertex] = true;
    let mut count = 1;
    for &next in &neighbours[vertex] {
        if !seen[next] {
            count += visit(next, neighbours, seen);
        }
    }
    count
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
    let reached = visit(1, &neighbours, &mut vec![false; n + 1]);
    // Vertex 1 itself does not count.
    println!("{}", reached - 1);
}
