//! A bug: the queens' search is reused as it is. Queens that are safe are safe as
//! rooks too, so this mostly passes, but it finds nothing for N = 2 and 3.

fn is_safe(cols: &[usize], new_col: usize) -> bool {
    // The bug: rooks may share a diagonal.
    cols.iter()
        .enumerate()
        .all(|(row, &col)| col != new_col && col.abs_diff(new_col) != cols.len() - row)
}

fn search(n: usize, cols: &mut Vec<usize>) -> bool {
    if cols.len() == n {
        return true;
    }
    for col in 0..n {
        if is_safe(cols, col) {
            cols.push(col);
            if search(n, cols) {
                return true;
            }
            cols.pop();
        }
    }
    false
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let mut cols = Vec::new();
    if !search(n, &mut cols) {
        println!("-1");
        return;
    }
    for col in cols {
        let mut cells = vec!["0"; n];
        cells[col] = "1";
        println!("{}", cells.join(" "));
    }
}
