//! A bug: the search is right, but a counter left over from the counting version
//! is printed too, so the line ends in `0`. A judge reads everything on stdout.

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

fn search(cols: &mut [usize], level: usize) -> bool {
    if !promising(cols, level) {
        return false;
    }
    if level == cols.len() {
        return true;
    }
    for col in 0..cols.len() {
        cols[level] = col;
        if search(cols, level + 1) {
            return true;
        }
    }
    false
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let mut cols = vec![0; n];
    let count = 0;
    if search(&mut cols, 0) {
        for (row, col) in cols.iter().enumerate() {
            print!("({},{})", row + 1, col + 1);
        }
    } else {
        print!("-1");
    }
    // The bug: the problem does not ask for this.
    println!("{count}");
}
