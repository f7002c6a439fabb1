//! The order of the blanks is free, so take the one with the fewest candidates:
//! forced digits go in without guessing, and dead ends show at once.

fn candidates(grid: &[u32], cell: usize) -> Vec<u32> {
    let (row, col) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + col / 3 * 3;
    let mut seen = [false; 10];
    for step in 0..9 {
        for peer in [row * 9 + step, step * 9 + col, corner + step / 3 * 9 + step % 3] {
            seen[grid[peer] as usize] = true;
        }
    }
    (1..=9).filter(|&digit| !seen[digit as usize]).collect()
}

/// Any solution, found by always filling the blank with the fewest candidates.
fn solve(grid: &[u32]) -> Option<Vec<u32>> {
    let blanks = (0..81).filter(|&cell| grid[cell] == 0);
    let choices = blanks.map(|cell| (cell, candidates(grid, cell)));
    let Some((cell, digits)) = choices.min_by_key(|(_, digits)| digits.len()) else {
        return Some(grid.to_vec());
    };
    let mut grid = grid.to_vec();
    digits.into_iter().find_map(|digit| {
        grid[cell] = digit;
        solve(&grid)
    })
}

fn print(grid: &[u32]) {
    for row in grid.chunks(9) {
        let digits: Vec<_> = row.iter().map(u32::to_string).collect();
        println!("{}", digits.join(" "));
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let grid: Vec<_> = input.chars().filter_map(|symbol| symbol.to_digit(10)).collect();
    print(&solve(&grid).unwrap());
}
