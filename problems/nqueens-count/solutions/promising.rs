//! Textbook backtracking: place a queen, recurse, and on entry give up on a
//! board that is not promising. Each test walks the earlier rows, so the
//! largest N is close to the time limit.

/// Whether the newest of the first `level` queens is safe from the others.
fn promising(cols: &[usize], level: usize) -> bool {
    let Some((&newest, earlier)) = cols[..level].split_last() else {
        return true;
    };
    earlier.iter().enumerate().all(|(row, &col)| {
        let rows_apart = earlier.len() - row;
        col != newest && col.abs_diff(newest) != rows_apart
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
