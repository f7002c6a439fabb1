//! Every piece but the T is a path of four cells, so a depth-first search finds it.
//! A T is a cell with its three best neighbours.

type Cell = (usize, usize);

fn neighbours(grid: &[&[usize]], (row, column): Cell) -> impl Iterator<Item = Cell> {
    let (rows, columns) = (grid.len(), grid[row].len());
    // A step back from 0 wraps to a huge number, which is outside the grid too.
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(up, column), (row + 1, column), (row, left), (row, column + 1)]
        .into_iter()
        .filter(move |&(row, column)| row < rows && column < columns)
}

/// The best sum of a path of `length` cells that starts at `cell`. A path this short
/// can meet itself only by stepping straight back to `previous`.
fn best_path(grid: &[&[usize]], cell: Cell, previous: Cell, length: usize) -> usize {
    let mut rest = 0;
    if length > 1 {
        for next in neighbours(grid, cell) {
            if next != previous {
                rest = rest.max(best_path(grid, next, cell, length - 1));
            }
        }
    }
    grid[cell.0][cell.1] + rest
}

/// In a corner this sums only three cells, which some whole piece always beats.
fn best_t(grid: &[&[usize]], cell: Cell) -> usize {
    let mut arms: Vec<usize> =
        neighbours(grid, cell).map(|(row, column)| grid[row][column]).collect();
    arms.sort();
    grid[cell.0][cell.1] + arms.iter().rev().take(3).sum::<usize>()
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, columns) = (numbers[0], numbers[1]);
    let grid: Vec<&[usize]> = numbers[2..].chunks(columns).collect();
    let mut best = 0;
    for row in 0..rows {
        for column in 0..columns {
            let cell = (row, column);
            best = best.max(best_path(&grid, cell, cell, 4));
            best = best.max(best_t(&grid, cell));
        }
    }
    println!("{best}");
}
