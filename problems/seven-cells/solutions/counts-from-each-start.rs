//! Wrong: it forgets the sets at each new start, so it counts a set once for each of its cells.

use std::collections::BTreeSet;

fn neighbours(cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / 5, cell % 5);
    [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ]
    .into_iter()
    .filter(|&(row, column)| row < 5 && column < 5)
    .map(|(row, column)| row * 5 + column)
}

fn grow(set: u32, seen: &mut BTreeSet<u32>) {
    if !seen.insert(set) || set.count_ones() == 7 {
        return;
    }
    for next in (0..25).filter(|cell| set & (1 << cell) != 0).flat_map(neighbours) {
        grow(set | (1 << next), seen);
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let letters = input.split_whitespace().flat_map(str::chars);
    let sunflowers: u32 =
        letters.enumerate().map(|(cell, letter)| u32::from(letter == 'S') << cell).sum();
    let mut total = 0;
    for cell in 0..25 {
        let mut seen = BTreeSet::new();
        grow(1 << cell, &mut seen);
        let good = seen
            .iter()
            .filter(|&&set| set.count_ones() == 7 && (set & sunflowers).count_ones() >= 4);
        total += good.count();
    }
    println!("{total}");
}
