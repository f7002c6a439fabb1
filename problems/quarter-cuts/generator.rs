//! Prints a quilt. Called as `generator SEED [N [PATTERN]]`. Pattern 1 is a chessboard, and 2 has
//! a 1 in the last cell alone. Otherwise it is made of blocks of many sizes.

#[path = "../common/random.rs"]
mod random;

fn paint(
    grid: &mut [Vec<usize>],
    top: usize,
    left: usize,
    size: usize,
    random: &mut random::Random,
) {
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

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [N [PATTERN]]");
    let largest_power = if random.between(1, 5) == 1 { 7 } else { 3 };
    let n = options.first().map_or(1 << random.between(1, largest_power), |&n| n as usize);
    let mut grid = vec![vec![0; n]; n];
    match options.get(1) {
        Some(1) => grid = (0..n).map(|row| (0..n).map(|col| (row + col) % 2).collect()).collect(),
        Some(2) => grid[n - 1][n - 1] = 1,
        _ => paint(&mut grid, 0, 0, n, &mut random),
    }
    println!("{n}");
    for row in grid {
        let cells: Vec<_> = row.iter().map(usize::to_string).collect();
        println!("{}", cells.join(" "));
    }
}
