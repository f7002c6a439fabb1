//! The search of `flags.rs` without recursion. A call only has to remember the
//! column it chose, so a stack of columns replaces it: push to call, pop to return.

/// Past the problem's range, so that `ojkit bench` can try larger boards.
const MAX_N: usize = 16;

/// Which lines hold a queen. Along a diagonal `row - col` stays the same, and
/// along an antidiagonal `row + col` does.
#[derive(Default)]
struct Taken {
    cols: [bool; MAX_N],
    diagonals: [bool; 2 * MAX_N],
    antidiagonals: [bool; 2 * MAX_N],
}

impl Taken {
    fn is_safe(&self, row: usize, col: usize) -> bool {
        // `|` rather than `||`: one hard-to-predict branch is cheaper than three.
        !(self.cols[col] | self.diagonals[row + MAX_N - col] | self.antidiagonals[row + col])
    }

    fn set(&mut self, row: usize, col: usize, taken: bool) {
        self.cols[col] = taken;
        self.diagonals[row + MAX_N - col] = taken;
        self.antidiagonals[row + col] = taken;
    }
}

fn count(n: usize) -> u64 {
    let mut taken = Taken::default();
    let mut stack = Vec::new();
    let mut first_untried = 0;
    let mut total = 0;
    loop {
        let row = stack.len();
        if row == n {
            total += 1;
        } else if let Some(col) = (first_untried..n).find(|&col| taken.is_safe(row, col)) {
            taken.set(row, col, true);
            stack.push(col);
            first_untried = 0;
            continue;
        }
        let Some(col) = stack.pop() else {
            return total;
        };
        taken.set(row - 1, col, false);
        first_untried = col + 1;
    }
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    println!("{}", count(n));
}
