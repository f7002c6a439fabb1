//! The search needs no board: one column per row says it all, and only the new
//! queen has to be tested. The squares are drawn at the end.

fn is_safe(cols: &[usize], new_col: usize) -> bool {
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
