//! A bug: a failed row keeps its last queen. Where 0 means empty, the search then
//! takes that queen for a given one.

/// The column and the two diagonals through a square, as bits of one set.
fn lines(row: usize, col: usize) -> u128 {
    (1 << col) | (1 << (32 + row + col)) | (1 << (100 + row - col))
}

fn search(cols: &mut [usize], taken: u128) -> bool {
    let Some(row) = cols.iter().position(|&col| col == 0) else {
        return true;
    };
    for col in 1..=cols.len() {
        if taken & lines(row, col) == 0 {
            cols[row] = col;
            if search(cols, taken | lines(row, col)) {
                return true;
            }
            // The bug: the row must be emptied here.
        }
    }
    false
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut cols = numbers[1..].to_vec();
    let given = cols.iter().enumerate().filter(|&(_, &col)| col != 0);
    let taken = given.fold(0, |taken, (row, &col)| taken | lines(row, col));
    if search(&mut cols, taken) {
        let words: Vec<_> = cols.iter().map(usize::to_string).collect();
        println!("{}", words.join(" "));
    } else {
        println!("-1");
    }
}
