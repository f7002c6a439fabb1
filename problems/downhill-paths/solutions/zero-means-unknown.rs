//! Too slow: 0 stands for "not worked out", so every dead end is searched again.

/// A route may be 10,000 cells long, which is too deep for the usual stack on some systems.
const STACK_BYTES: usize = 16 << 20;

fn routes(heights: &[&[usize]], row: usize, column: usize, memo: &mut [Vec<u32>]) -> u32 {
    // The bug: a count of 0 is an answer too.
    if memo[row][column] != 0 {
        return memo[row][column];
    }
    let mut count = 0;
    for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
        // A step off the top or the left wraps to a huge index, which `get` refuses.
        let next_row = row.wrapping_add_signed(down);
        let next_column = column.wrapping_add_signed(right);
        let next_height = heights.get(next_row).and_then(|line| line.get(next_column));
        if next_height.is_some_and(|&height| height < heights[row][column]) {
            count += routes(heights, next_row, next_column, memo);
        }
    }
    memo[row][column] = count;
    count
}

fn solve() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, columns) = (numbers[0], numbers[1]);
    let heights: Vec<&[usize]> = numbers[2..].chunks(columns).collect();
    let mut memo = vec![vec![0; columns]; rows];
    memo[rows - 1][columns - 1] = 1;
    println!("{}", routes(&heights, 0, 0, &mut memo));
}

pub fn main() {
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(solve).unwrap().join().unwrap();
}
