//! A bug: it clears the marks for each start, but not when it steps back.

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
    // The bug: the island stays marked, though another walk may need it.
    false
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let mut neighbours = vec![Vec::new(); n];
    for bridge in numbers[2..].chunks(2) {
        neighbours[bridge[0]].push(bridge[1]);
        neighbours[bridge[1]].push(bridge[0]);
    }
    let found = (0..n).any(|start| reaches_five(&neighbours, start, 1, &mut vec![false; n]));
    println!("{}", u8::from(found));
}
