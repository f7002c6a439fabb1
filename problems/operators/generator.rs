//! Prints values and operators that stay within ±10^9. Called as `generator SEED [N]`.

#[path = "../common/operators.rs"]
mod operators;
#[path = "../common/random.rs"]
mod random;

use operators::stays_in_range;

fn spaced(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [N]");
    let (n, largest) = match options.as_slice() {
        [n, ..] => (*n as usize, 100),
        [] => (random.between(2, 8), [3, 10, 100][random.between(0, 2)]),
    };
    loop {
        let values: Vec<_> = (0..n).map(|_| random.between(1, largest) as i64).collect();
        let mut counts = [0; 4];
        for _ in 1..n {
            counts[random.between(0, 3)] += 1;
        }
        if stays_in_range(values[0], &values[1..], counts) {
            println!("{n}\n{}\n{}", spaced(&values), spaced(&counts));
            return;
        }
    }
}
