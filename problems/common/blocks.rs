//! Squares of 0 and 1 for the problems that quarter them.

use super::random::Random;

/// Pattern 1 is a chessboard, and 2 has a 1 in the last cell alone. Otherwise it is made of
/// blocks of many sizes.
pub fn print_square(n: usize, pattern: Option<&u64>, separator: &str, random: &mut Random) {
    let mut grid = vec![vec![0; n]; n];
    match pattern {
        Some(1) => grid = (0..n).map(|row| (0..n).map(|col| (row + col) % 2).collect()).collect(),
        Some(2) => grid[n - 1][n - 1] = 1,
        _ => paint(&mut grid, 0, 0, n, random),
    }
    println!("{n}");
    for row in grid {
        let cells: Vec<_> = row.iter().map(usize::to_string).collect();
        println!("{}", cells.join(separator));
    }
}

fn paint(grid: &mut [Vec<usize>], top: usize, left: usize, size: usize, random: &mut Random) {
    // Large blocks are seldom left whole, or most of a large grid would be plain.
    if size == 1 || random.between(0, 2 + size / 4) == 0 {
        let colour = random.between(0, 1);
        for row in &mut grid[top..top + size] {
            row[left..left + size].fill(colour);
        }
        return;
    }
    let half = size / 2;
    for (down, right) in [(0, 0), (0, half), (half, 0), (half, half)] {
        paint(grid, top + down, left + right, half, random);
    }
}
