//! List the sums of each half, and pair up those that add to the target: about 2^(N/2)
//! steps in place of 2^N.

use std::collections::HashMap;

fn subset_sums(values: &[i32]) -> Vec<i32> {
    let mut sums = vec![0];
    for value in values {
        let with_value: Vec<i32> = sums.iter().map(|sum| sum + value).collect();
        sums.extend(with_value);
    }
    sums
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (target, values) = (numbers[1], &numbers[2..]);
    let (left, right) = values.split_at(values.len() / 2);
    let mut ways: HashMap<i32, u32> = HashMap::new();
    for sum in subset_sums(left) {
        *ways.entry(sum).or_default() += 1;
    }
    let pairs: u32 = subset_sums(right).iter().filter_map(|sum| ways.get(&(target - sum))).sum();
    // Two empty halves make the empty subset, which does not count.
    println!("{}", pairs - u32::from(target == 0));
}
