//! Checks that plain backtracking solves the puzzle without undue effort, as the
//! statement promises. The bound also ends the search on a hopeless grid.

const MOST_PLACEMENTS: u32 = 4_000_000;

/// The row, column and box of a cell, numbered from 0 to 26.
fn units(cell: usize) -> [usize; 3] {
    let (row, col) = (cell / 9, cell % 9);
    [row, 9 + col, 18 + row / 3 * 3 + col / 3]
}

fn search(blanks: &[usize], mut used: [u32; 27], placements: &mut u32) -> Result<bool, String> {
    let Some((&cell, rest)) = blanks.split_first() else {
        return Ok(true);
    };
    let units = units(cell);
    let taken = units.iter().fold(0, |taken, &unit| taken | used[unit]);
    for bit in (1..=9).map(|digit| 1 << digit).filter(|bit| taken & bit == 0) {
        *placements += 1;
        if *placements > MOST_PLACEMENTS {
            return Err(format!("plain backtracking needs over {MOST_PLACEMENTS} placements"));
        }
        units.iter().for_each(|&unit| used[unit] ^= bit);
        if search(rest, used, placements)? {
            return Ok(true);
        }
        units.iter().for_each(|&unit| used[unit] ^= bit);
    }
    Ok(false)
}

pub fn validate(input: &str) -> Result<(), String> {
    let symbols = input.chars().filter(|symbol| !symbol.is_whitespace());
    let grid: Option<Vec<_>> = symbols.map(|symbol| symbol.to_digit(10)).collect();
    let grid = grid.filter(|grid| grid.len() == 81).ok_or("expected 81 digits")?;
    let (blanks, given): (Vec<_>, Vec<_>) = (0..81).partition(|&cell| grid[cell] == 0);
    let mut used = [0; 27];
    for cell in given {
        let (digit, row, col) = (grid[cell], cell / 9 + 1, cell % 9 + 1);
        for unit in units(cell) {
            if used[unit] & (1 << digit) != 0 {
                return Err(format!("the {digit} at ({row},{col}) repeats an earlier one"));
            }
            used[unit] |= 1 << digit;
        }
    }
    if !search(&blanks, used, &mut 0)? {
        return Err("the puzzle has no solution".into());
    }
    Ok(())
}
