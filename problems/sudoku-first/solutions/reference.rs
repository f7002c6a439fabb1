//! Blanks are filled in reading order and digits are tried from 1 up, so the
//! first full grid is the smallest. Rows, columns and boxes keep digits as bits.

/// The row, column and box of a cell, numbered from 0 to 26.
fn units(cell: usize) -> [usize; 3] {
    let (row, col) = (cell / 9, cell % 9);
    [row, 9 + col, 18 + row / 3 * 3 + col / 3]
}

fn toggle(used: &mut [u32; 27], cell: usize, digit: u32) {
    for unit in units(cell) {
        used[unit] ^= 1 << digit;
    }
}

fn search(grid: &mut [u32], blanks: &[usize], used: &mut [u32; 27]) -> bool {
    let Some((&cell, rest)) = blanks.split_first() else {
        return true;
    };
    let taken = units(cell).iter().fold(0, |taken, &unit| taken | used[unit]);
    for digit in (1..=9).filter(|digit| taken & (1 << digit) == 0) {
        grid[cell] = digit;
        toggle(used, cell, digit);
        if search(grid, rest, used) {
            return true;
        }
        toggle(used, cell, digit);
    }
    false
}

fn print(grid: &[u32]) {
    for row in grid.chunks(9) {
        let digits: Vec<_> = row.iter().map(u32::to_string).collect();
        println!("{}", digits.concat());
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut grid: Vec<_> = input.chars().filter_map(|symbol| symbol.to_digit(10)).collect();
    let (blanks, given): (Vec<_>, Vec<_>) = (0..81).partition(|&cell| grid[cell] == 0);
    let mut used = [0; 27];
    for cell in given {
        toggle(&mut used, cell, grid[cell]);
    }
    search(&mut grid, &blanks, &mut used);
    print(&grid);
}
