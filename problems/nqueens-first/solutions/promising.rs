//! Stopping a recursion: the first full board returns `true`, and every caller
//! passes it up without touching `cols` again. Columns are tried from the left,
//! so that board is the lexicographically first.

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
    if search(&mut cols, 0) {
        for (row, col) in cols.iter().enumerate() {
            print!("({},{})", row + 1, col + 1);
        }
    } else {
        print!("-1");
    }
    println!();
}
