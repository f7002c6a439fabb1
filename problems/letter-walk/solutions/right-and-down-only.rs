//! A bug: starting at the top left does not mean only moving away from it.

// The bug: left and up are missing.
const STEPS: [(isize, isize); 2] = [(0, 1), (1, 0)];

/// The most cells on a walk that starts by stepping onto this one.
fn search(grid: &[&[u8]], row: usize, col: usize, used: &mut [bool; 26]) -> usize {
    let Some(&letter) = grid.get(row).and_then(|letters| letters.get(col)) else {
        return 0;
    };
    let letter = usize::from(letter - b'A');
    if used[letter] {
        return 0;
    }
    used[letter] = true;
    let mut longest = 0;
    for (down, right) in STEPS {
        let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        longest = longest.max(search(grid, row, col, used));
    }
    used[letter] = false;
    longest + 1
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let grid: Vec<_> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    println!("{}", search(&grid, 0, 0, &mut [false; 26]));
}
