//! Think before searching: rooks on the main diagonal share no row or column.

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    for row in 0..n {
        let mut cells = vec!["0"; n];
        cells[row] = "1";
        println!("{}", cells.join(" "));
    }
}
