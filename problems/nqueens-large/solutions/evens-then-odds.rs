//! A bug: a pattern that works for N = 4, 5, 6 and 7 is trusted for every N.
//! It fails whenever N mod 6 is 2 or 3.

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let cols = (2..=n).step_by(2).chain((1..=n).step_by(2));
    let lines: Vec<_> = cols.map(|col| col.to_string()).collect();
    println!("{}", lines.join("\n"));
}
