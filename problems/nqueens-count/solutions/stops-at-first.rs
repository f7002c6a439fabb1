//! A bug: a search for one placement, reused for counting. Success at level N
//! travels up and ends every loop on its way, so the count never passes 1.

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

fn search(cols: &mut [usize], level: usize, count: &mut u64) -> bool {
    if !promising(cols, level) {
        return false;
    }
    if level == cols.len() {
        *count += 1;
        // The bug: to count, the search has to go on from here.
        return true;
    }
    for col in 0..cols.len() {
        cols[level] = col;
        if search(cols, level + 1, count) {
            return true;
        }
    }
    false
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let mut count = 0;
    search(&mut vec![0; n], 0, &mut count);
    println!("{count}");
}
