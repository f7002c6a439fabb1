//! Remember instead of rechecking: three arrays of flags tell in one step
//! whether a square is safe. Whatever is set before a call is cleared after it.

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

fn count(n: usize, row: usize, taken: &mut Taken) -> u64 {
    if row == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        if taken.is_safe(row, col) {
            taken.set(row, col, true);
            total += count(n, row + 1, taken);
            taken.set(row, col, false);
        }
    }
    total
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    println!("{}", count(n, 0, &mut Taken::default()));
}
