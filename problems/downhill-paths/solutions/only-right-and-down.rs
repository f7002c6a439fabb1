//! A bug: it moves only toward the goal, though a route may wind away from it.

/// A route may be 10,000 cells long, which is too deep for the usual stack on some systems.
const STACK_BYTES: usize = 16 << 20;

fn routes(heights: &[&[usize]], row: usize, column: usize, memo: &mut [Vec<Option<u32>>]) -> u32 {
    if let Some(count) = memo[row][column] {
        return count;
    }
    let mut count = 0;
    // The bug: up and left are missing.
    for (down, right) in [(1, 0), (0, 1)] {
        let next_row = row + down;
        let next_column = column + right;
        let next_height = heights.get(next_row).and_then(|line| line.get(next_column));
        if next_height.is_some_and(|&height| height < heights[row][column]) {
            count += routes(heights, next_row, next_column, memo);
        }
    }
    memo[row][column] = Some(count);
    count
}

fn solve() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, columns) = (numbers[0], numbers[1]);
    let heights: Vec<&[usize]> = numbers[2..].chunks(columns).collect();
    let mut memo = vec![vec![None; columns]; rows];
    memo[rows - 1][columns - 1] = Some(1);
    println!("{}", routes(&heights, 0, 0, &mut memo));
}

pub fn main() {
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(solve).unwrap().join().unwrap();
}
