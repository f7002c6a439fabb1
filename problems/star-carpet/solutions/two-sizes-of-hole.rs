//! A bug: it cuts only the largest hole and the smallest ones, which is right up to size 9.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    for row in 0..n {
        let is_hole = |col: usize, size: usize| row / size % 3 == 1 && col / size % 3 == 1;
        // The bug: every power of 3 in between has holes too.
        let symbol = |col| if is_hole(col, 1) || is_hole(col, n / 3) { ' ' } else { '*' };
        println!("{}", (0..n).map(symbol).collect::<String>());
    }
}
