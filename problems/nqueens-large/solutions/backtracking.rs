//! The search that serves small boards is hopeless here: a bad choice near the top
//! is only taken back after every way of filling the rest has failed.

fn search(n: usize, cols: &mut Vec<usize>) -> bool {
    let row = cols.len();
    if row == n {
        return true;
    }
    for col in 1..=n {
        if (0..row).all(|above| cols[above] != col && cols[above].abs_diff(col) != row - above) {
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
    search(n, &mut cols);
    let lines: Vec<_> = cols.iter().map(usize::to_string).collect();
    println!("{}", lines.join("\n"));
}
