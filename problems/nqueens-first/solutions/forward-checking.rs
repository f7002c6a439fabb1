//! Looking ahead: each queen strikes its squares from all the rows below, and the
//! search turns back as soon as any of those rows has none left.

/// The first columns for the rows whose safe squares are the bits of `safe`.
fn search(safe: &[u64]) -> Option<Vec<usize>> {
    let Some((&top, below)) = safe.split_first() else {
        return Some(Vec::new());
    };
    (0..64).filter(|col| top & (1 << col) != 0).find_map(|col| {
        let queen: u64 = 1 << col;
        let strike = |(row, distance): (u64, u32)| {
            row & !(queen | (queen << distance) | (queen >> distance))
        };
        let below: Vec<u64> = below.iter().copied().zip(1..).map(strike).collect();
        if below.contains(&0) {
            return None;
        }
        Some([vec![col], search(&below)?].concat())
    })
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let Some(cols) = search(&vec![(1 << n) - 1; n]) else {
        println!("-1");
        return;
    };
    for (row, col) in cols.iter().enumerate() {
        print!("({},{})", row + 1, col + 1);
    }
    println!();
}
