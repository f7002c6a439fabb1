//! A bug: it divides in 32-bit floats, which hold only about seven digits.

fn apply(operator: usize, left: i64, right: i64) -> i64 {
    match operator {
        0 => left + right,
        1 => left - right,
        2 => left * right,
        // The bug: above 2^24, a float cannot hold every integer.
        _ => (left as f32 / right as f32) as i64,
    }
}

/// The largest and smallest results that `value` can still become.
fn search(value: i64, rest: &[i64], counts: &mut [i64]) -> (i64, i64) {
    let Some((&next, rest)) = rest.split_first() else {
        return (value, value);
    };
    let (mut largest, mut smallest) = (i64::MIN, i64::MAX);
    for operator in 0..4 {
        if counts[operator] > 0 {
            counts[operator] -= 1;
            let (high, low) = search(apply(operator, value, next), rest, counts);
            counts[operator] += 1;
            largest = largest.max(high);
            smallest = smallest.min(low);
        }
    }
    (largest, smallest)
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (values, counts) = numbers[1..].split_at(numbers[0] as usize);
    let (largest, smallest) = search(values[0], &values[1..], &mut counts.to_vec());
    println!("{largest}\n{smallest}");
}
