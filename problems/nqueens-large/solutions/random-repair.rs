//! No formula: give each row a random unused column with free diagonals. The last
//! few rows find none, and trade with an earlier row. If that fails, start again.

fn random_below(state: &mut u64, bound: usize) -> usize {
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    (*state % bound as u64) as usize
}

fn attempt(n: usize, state: &mut u64) -> Option<Vec<usize>> {
    let diagonals = |row: usize, col: usize| [row + col, 3 * n + row - col];
    let mut taken = vec![false; 4 * n];
    // The columns from `row` on are the unused ones.
    let mut cols: Vec<_> = (0..n).collect();
    'rows: for row in 0..n {
        for _ in 0..(20 * n).min(10_000) {
            cols.swap(row, row + random_below(state, n - row));
            let wanted = diagonals(row, cols[row]);
            if wanted.iter().all(|&line| !taken[line]) {
                wanted.iter().for_each(|&line| taken[line] = true);
                continue 'rows;
            }
            // While many columns are unused, another try is cheaper than a trade.
            if row == 0 || n - row > 100 {
                continue;
            }
            let other = random_below(state, row);
            let (mine, theirs) = (diagonals(row, cols[other]), diagonals(other, cols[row]));
            let apart = mine[0] != theirs[0] && mine[1] != theirs[1];
            if apart && mine.iter().chain(&theirs).all(|&line| !taken[line]) {
                diagonals(other, cols[other]).iter().for_each(|&line| taken[line] = false);
                mine.iter().chain(&theirs).for_each(|&line| taken[line] = true);
                cols.swap(row, other);
                continue 'rows;
            }
        }
        return None;
    }
    Some(cols)
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let mut state = 0x9e37_79b9_7f4a_7c15;
    let cols = std::iter::repeat_with(|| attempt(n, &mut state)).flatten().next().unwrap();
    let lines: Vec<_> = cols.iter().map(|col| (col + 1).to_string()).collect();
    println!("{}", lines.join("\n"));
}
