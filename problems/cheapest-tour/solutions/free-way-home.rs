//! A bug: it takes a missing road home for a free one.

/// The least cost of going from `town` through every unvisited town and home, if that can be done.
fn cheapest(costs: &[&[u32]], town: usize, visited: &mut [bool]) -> Option<u32> {
    if !visited.contains(&false) {
        // The bug: a 0 here means that this order is not a round trip.
        return Some(costs[town][0]);
    }
    let mut best: Option<u32> = None;
    for (next, &cost) in costs[town].iter().enumerate() {
        if cost > 0 && !visited[next] {
            visited[next] = true;
            if let Some(rest) = cheapest(costs, next, visited) {
                let total = cost + rest;
                best = Some(best.unwrap_or(total).min(total));
            }
            visited[next] = false;
        }
    }
    best
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0] as usize;
    let costs: Vec<&[u32]> = numbers[1..].chunks(n).collect();
    let mut visited = vec![false; n];
    visited[0] = true;
    println!("{}", cheapest(&costs, 0, &mut visited).unwrap());
}
