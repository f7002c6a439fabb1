//! Each value is either taken or left, and the sum is tested only when all are decided.

/// How many subsets of `values`, the empty one included, sum to `target`.
fn count(values: &[i32], target: i32) -> u32 {
    match values {
        [] => u32::from(target == 0),
        [first, rest @ ..] => count(rest, target - first) + count(rest, target),
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (target, values) = (numbers[1], &numbers[2..]);
    // The empty subset sums to 0, but does not count.
    println!("{}", count(values, target) - u32::from(target == 0));
}
