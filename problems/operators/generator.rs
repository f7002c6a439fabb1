//! Prints values and operators that stay within ±10^9. Called as `generator SEED [N]`.

#[path = "../common/operators.rs"]
mod operators;
#[path = "../common/random.rs"]
mod random;

use operators::stays_in_range;
use random::Random;

fn spaced(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

/// Values at or near one end of their range, often with one at the other end.
fn extreme_values(n: usize, random: &mut Random) -> Vec<i64> {
    // Products of odd values use every digit, where powers of 100 end in zeros.
    let near_top: &[i64] = &[93, 95, 97, 99];
    let (choices, opposite): (&[i64], i64) = match random.between(0, 5) {
        0 => (&[1], 100),
        1 => (&[100], 1),
        _ => (near_top, 1),
    };
    let mut values: Vec<_> =
        (0..n).map(|_| choices[random.between(0, choices.len() - 1)]).collect();
    if random.between(1, 6) > 1 {
        let place = [random.between(0, n - 1), n - 1][random.between(0, 1)];
        values[place] = opposite;
    }
    values
}

/// As many products as the range allows, so that the results are extreme too.
fn extreme_input(random: &mut Random) -> (Vec<i64>, [i64; 4]) {
    let n = [5, 5, 5, 6, 11][random.between(0, 4)];
    let values = extreme_values(n, random);
    let mut counts = [0, 0, n as i64 - 1, 0];
    let other = [0, 1, 3, 3, 3][random.between(0, 4)];
    let mut needs_another = random.between(1, 6) > 1;
    while needs_another || !stays_in_range(values[0], &values[1..], counts) {
        counts[2] -= 1;
        counts[other] += 1;
        needs_another = false;
    }
    (values, counts)
}

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [N]");
    let (n, largest) = match options.as_slice() {
        [n, ..] => (*n as usize, 100),
        [] => (random.between(2, 8), [3, 10, 100][random.between(0, 2)]),
    };
    if options.is_empty() && random.between(1, 2) == 1 {
        let (values, counts) = extreme_input(&mut random);
        println!("{}\n{}\n{}", values.len(), spaced(&values), spaced(&counts));
        return;
    }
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
