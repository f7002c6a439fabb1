//! A bug: a new queen is tested against the rows above, which is enough on an
//! empty board. Here a given queen may be waiting below.

fn search(cols: &mut [usize], row: usize) -> bool {
    if row == cols.len() {
        return true;
    }
    if cols[row] != 0 {
        return search(cols, row + 1);
    }
    for col in 1..=cols.len() {
        // The bug: the rows after `row` are never looked at.
        if (0..row).all(|above| cols[above] != col && cols[above].abs_diff(col) != row - above) {
            cols[row] = col;
            if search(cols, row + 1) {
                return true;
            }
            cols[row] = 0;
        }
    }
    false
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut cols = numbers[1..].to_vec();
    if search(&mut cols, 0) {
        let words: Vec<_> = cols.iter().map(usize::to_string).collect();
        println!("{}", words.join(" "));
    } else {
        println!("-1");
    }
}
