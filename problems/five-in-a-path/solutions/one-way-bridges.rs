//! A bug: it crosses each bridge only in the direction in which it was written.

/// Whether a walk whose `length`-th island is `island` can grow to five islands.
fn reaches_five(
    neighbours: &[Vec<usize>],
    island: usize,
    length: u32,
    on_walk: &mut [bool],
) -> bool {
    if length == 5 {
        return true;
    }
    on_walk[island] = true;
    for &next in &neighbours[island] {
        if !on_walk[next] && reaches_five(neighbours, next, length + 1, on_walk) {
            return true;
        }
    }
    on_walk[island] = false;
    false
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let mut neighbours = vec![Vec::new(); n];
    for bridge in numbers[2..].chunks(2) {
        neighbours[bridge[0]].push(bridge[1]);
        // The bug: the way back is never added.
    }
    let mut on_walk = vec![false; n];
    let found = (0..n).any(|start| reaches_five(&neighbours, start, 1, &mut on_walk));
    println!("{}", u8::from(found));
}
