//! A bug: it keeps only the sums that S can be, but a sum may leave that range and come back.

const LARGEST_TARGET: i32 = 1_000_000;

/// How many ways there are to bring `sum` to `target` with some of `values`.
fn count(values: &[i32], sum: i32, target: i32) -> u32 {
    // The bug: sums on the way reach 2,000,000.
    if sum.abs() > LARGEST_TARGET {
        return 0;
    }
    match values {
        [] => u32::from(sum == target),
        [first, rest @ ..] => count(rest, sum + first, target) + count(rest, sum, target),
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (target, values) = (numbers[1], &numbers[2..]);
    println!("{}", count(values, 0, target) - u32::from(target == 0));
}
