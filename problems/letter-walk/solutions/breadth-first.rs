//! All walks grow together, a cell at a time. Two that end on the same cell with
//! the same letters have the same future, so a set keeps only one of them.

use std::collections::HashSet;

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let grid: Vec<_> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    let bit = |row: usize, col: usize| 1u32 << (grid[row][col] - b'A');
    let mut walks = HashSet::from([(0usize, 0usize, bit(0, 0))]);
    let mut length = 0;
    while !walks.is_empty() {
        length += 1;
        for (row, col, letters) in std::mem::take(&mut walks) {
            // At an edge these stay in place, on a letter that is already used.
            let (up, down) = (row.saturating_sub(1), (row + 1).min(grid.len() - 1));
            let (left, right) = (col.saturating_sub(1), (col + 1).min(grid[0].len() - 1));
            for (row, col) in [(up, col), (down, col), (row, left), (row, right)] {
                if letters & bit(row, col) == 0 {
                    walks.insert((row, col, letters | bit(row, col)));
                }
            }
        }
    }
    println!("{length}");
}
