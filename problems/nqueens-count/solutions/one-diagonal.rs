//! A bug: the diagonal test has no absolute value, so it sees attacks from the
//! upper left but not from the upper right, and too many boards are counted.

/// Whether the newest of the first `level` queens is safe from the others.
fn promising(cols: &[usize], level: usize) -> bool {
    let Some((&newest, earlier)) = cols[..level].split_last() else {
        return true;
    };
    earlier.iter().enumerate().all(|(row, &col)| {
        let rows_apart = earlier.len() - row;
        // The bug: this should be the absolute difference.
        let cols_apart = newest as isize - col as isize;
        col != newest && cols_apart != rows_apart as isize
    })
}

fn count(cols: &mut [usize], level: usize) -> u64 {
    if !promising(cols, level) {
        return 0;
    }
    if level == cols.len() {
        return 1;
    }
    let mut total = 0;
    for col in 0..cols.len() {
        cols[level] = col;
        total += count(cols, level + 1);
    }
    total
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    println!("{}", count(&mut vec![0; n], 0));
}
