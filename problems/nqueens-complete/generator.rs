//! Prints a board with some queens on it. Called as `generator SEED [N PLACED GIVEN]`.
//! It places PLACED queens at random and keeps GIVEN of them, so a completion is
//! certain only when PLACED is N.

#[path = "../common/random.rs"]
mod random;

use random::Random;

/// Puts a queen in each of `rows`, or leaves `cols` as it was if that cannot be done.
fn place(cols: &mut [usize], rows: &[usize], random: &mut Random) -> bool {
    let Some((&row, rest)) = rows.split_first() else {
        return true;
    };
    for col in random.shuffled(1..cols.len() + 1) {
        let mut queens = cols.iter().enumerate().filter(|&(_, &other)| other != 0);
        if queens.all(|(at, &other)| other != col && other.abs_diff(col) != at.abs_diff(row)) {
            cols[row] = col;
            if place(cols, rest, random) {
                return true;
            }
            cols[row] = 0;
        }
    }
    false
}

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [N PLACED GIVEN]");
    let (n, placed, given) = match options[..] {
        [n, placed, given] => (n as usize, placed as usize, given as usize),
        // The largest board, with enough queens given to keep the search short.
        _ if random.between(1, 8) == 1 => {
            [(20, 10, 10), (20, 20, 10), (20, 20, 19)][random.between(0, 2)]
        }
        _ => {
            let n = random.between(1, 11);
            let given = random.between(0, n - 1);
            (n, [given, n][random.between(0, 1)], given)
        }
    };
    let rows = random.shuffled(0..n);
    let mut cols = vec![0; n];
    if !place(&mut cols, &rows[..placed], &mut random) {
        place(&mut cols, &rows[..given], &mut random);
    }
    for &row in &rows[given..] {
        cols[row] = 0;
    }
    let words: Vec<_> = cols.iter().map(usize::to_string).collect();
    println!("{n}\n{}", words.join(" "));
}
