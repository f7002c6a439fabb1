//! A bug: multiplication and division go first, as they do when the expression is
//! handed to `eval`. This problem works strictly from left to right.

/// The largest and smallest results, given the finished terms' `sum` and the open `term`.
fn search(sum: i64, term: i64, rest: &[i64], counts: &mut [i64]) -> (i64, i64) {
    let Some((&next, rest)) = rest.split_first() else {
        return (sum + term, sum + term);
    };
    // The bug: the last two act on the open term, not on the whole value so far.
    let steps = [(sum + term, next), (sum + term, -next), (sum, term * next), (sum, term / next)];
    let (mut largest, mut smallest) = (i64::MIN, i64::MAX);
    for (operator, (sum, term)) in steps.into_iter().enumerate() {
        if counts[operator] > 0 {
            counts[operator] -= 1;
            let (high, low) = search(sum, term, rest, counts);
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
    let (largest, smallest) = search(0, values[0], &values[1..], &mut counts.to_vec());
    println!("{largest}\n{smallest}");
}
