//! A bug: a cell with no neighbour is not counted, but it is a patch of size 1.

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// Erases the patch that holds this cell, and returns its size: 0 if there is none.
fn erase(grid: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    if row >= grid.len() || col >= grid.len() || grid[row][col] == b'0' {
        return 0;
    }
    grid[row][col] = b'0';
    let mut size = 1;
    for (down, right) in STEPS {
        // A step back from 0 wraps round to a huge index, which is outside the grid too.
        size += erase(grid, row.wrapping_add_signed(down), col.wrapping_add_signed(right));
    }
    size
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut grid: Vec<Vec<u8>> = input.split_whitespace().skip(1).map(Vec::from).collect();
    let n = grid.len();
    let mut sizes = Vec::new();
    for row in 0..n {
        for col in 0..n {
            let size = erase(&mut grid, row, col);
            // The bug: a size of 1 counts too.
            if size > 1 {
                sizes.push(size);
            }
        }
    }
    sizes.sort();
    println!("{}", sizes.len());
    for size in sizes {
        println!("{size}");
    }
}
