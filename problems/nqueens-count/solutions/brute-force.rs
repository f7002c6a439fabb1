//! Recursion without pruning: fill every row, and only then look for attacks.
//! The answer is right, but there are N^N boards, so it runs out of time.

fn is_peaceful(cols: &[usize]) -> bool {
    (0..cols.len()).all(|row| {
        (0..row)
            .all(|above| cols[above] != cols[row] && cols[above].abs_diff(cols[row]) != row - above)
    })
}

fn count(cols: &mut [usize], level: usize) -> u64 {
    if level == cols.len() {
        return u64::from(is_peaceful(cols));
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
