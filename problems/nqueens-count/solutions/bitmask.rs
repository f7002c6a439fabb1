//! A row as the bits of an integer: three masks give all its safe squares at
//! once, and since they are passed by value there is nothing to undo. Mirror
//! symmetry halves the work again.

/// Counts the ways to finish the board after putting a queen on the bit `queen`.
fn count_after(queen: u32, open_cols: u32, diagonals: u32, antidiagonals: u32) -> u64 {
    let open_cols = open_cols ^ queen;
    if open_cols == 0 {
        return 1;
    }
    // One row down, a diagonal attack lands one column further along.
    let diagonals = (diagonals | queen) << 1;
    let antidiagonals = (antidiagonals | queen) >> 1;
    let mut safe = open_cols & !(diagonals | antidiagonals);
    let mut total = 0;
    while safe != 0 {
        let lowest_bit = safe & safe.wrapping_neg();
        safe ^= lowest_bit;
        total += count_after(lowest_bit, open_cols, diagonals, antidiagonals);
    }
    total
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let starting_at = |col: usize| count_after(1 << col, (1 << n) - 1, 0, 0);
    // Each placement that starts on the left has a mirror image on the right.
    let mut total = 2 * (0..n / 2).map(starting_at).sum::<u64>();
    if n % 2 == 1 {
        total += starting_at(n / 2);
    }
    println!("{total}");
}
