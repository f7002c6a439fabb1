//! No grid and no recursion: keep the cells in a set, and take out one patch at a time.

use std::collections::BTreeSet;

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for _ in 0..next() {
        let (_width, _height, count) = (next(), next(), next());
        // Counting from 1 leaves room for a step back.
        let mut cells: BTreeSet<_> = (0..count).map(|_| (next() + 1, next() + 1)).collect();
        let mut patches = 0;
        while let Some(first) = cells.pop_first() {
            patches += 1;
            let mut waiting = vec![first];
            while let Some((x, y)) = waiting.pop() {
                let around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
                waiting.extend(around.into_iter().filter(|cell| cells.remove(cell)));
            }
        }
        println!("{patches}");
    }
}
