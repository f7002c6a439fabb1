//! No search: every operator keeps values in order, since its right side is
//! positive. So for each choice of operators spent, only the two extremes matter.

use std::collections::BTreeMap;

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (values, counts) = numbers[1..].split_at(numbers[0] as usize);
    let mut extremes = BTreeMap::from([(counts.to_vec(), (values[0], values[0]))]);
    for &next in &values[1..] {
        for (unspent, (high, low)) in std::mem::take(&mut extremes) {
            let results = |value: i64| [value + next, value - next, value * next, value / next];
            for operator in (0..4).filter(|&operator| unspent[operator] > 0) {
                let mut unspent = unspent.clone();
                unspent[operator] -= 1;
                let (largest, smallest) = extremes.entry(unspent).or_insert((i64::MIN, i64::MAX));
                *largest = results(high)[operator].max(*largest);
                *smallest = results(low)[operator].min(*smallest);
            }
        }
    }
    let (largest, smallest) = extremes[&vec![0; 4]];
    println!("{largest}\n{smallest}");
}
