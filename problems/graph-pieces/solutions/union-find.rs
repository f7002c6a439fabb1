//! Union-find: start with N pieces, and lose one whenever an edge joins two different ones.

/// The vertex that stands for the piece. Each vertex on the way then points straight at it.
fn root(vertex: usize, parent: &mut [usize]) -> usize {
    if parent[vertex] != vertex {
        parent[vertex] = root(parent[vertex], parent);
    }
    parent[vertex]
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut pieces = numbers[0];
    let mut parent: Vec<usize> = (0..=pieces).collect();
    for edge in numbers[2..].chunks(2) {
        let (first, second) = (root(edge[0], &mut parent), root(edge[1], &mut parent));
        if first != second {
            parent[first] = second;
            pieces -= 1;
        }
    }
    println!("{pieces}");
}
