//! A bug: a branch ends as soon as its sum is S, but later values may add up to 0 and
//! match again.

fn count(values: &[i32], target: i32) -> u32 {
    let mut found = 0;
    for (index, &value) in values.iter().enumerate() {
        // The bug: the search must go on after a match too.
        found += if value == target { 1 } else { count(&values[index + 1..], target - value) };
    }
    found
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (target, values) = (numbers[1], &numbers[2..]);
    println!("{}", count(values, target));
}
