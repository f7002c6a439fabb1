//! Wrong: it grows only from the last cell, so it misses the sets that no single path covers.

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

fn grow(set: u32, last: usize, seen: &mut BTreeSet<u32>) {
    if set.count_ones() == 7 {
        seen.insert(set);
        return;
    }
    for next in neighbours(last).filter(|next| set & (1 << next) == 0) {
        grow(set | (1 << next), next, seen);
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let letters = input.split_whitespace().flat_map(str::chars);
    let sunflowers: u32 =
        letters.enumerate().map(|(cell, letter)| u32::from(letter == 'S') << cell).sum();
    let mut seen = BTreeSet::new();
    for cell in 0..25 {
        grow(1 << cell, cell, &mut seen);
    }
    let good =
        seen.iter().filter(|&&set| set.count_ones() == 7 && (set & sunflowers).count_ones() >= 4);
    println!("{}", good.count());
}
