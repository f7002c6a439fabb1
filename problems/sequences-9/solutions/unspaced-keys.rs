//! A bug: sequences already printed are remembered with no spaces, so `1 11` and `11 1`
//! look the same.

use std::collections::HashSet;

fn search(
    values: &[usize],
    length: usize,
    chosen: &mut Vec<String>,
    seen: &mut HashSet<String>,
    out: &mut String,
) {
    if chosen.len() == length {
        // The bug: the key needs a separator.
        if seen.insert(chosen.concat()) {
            *out += &(chosen.join(" ") + "\n");
        }
        return;
    }
    for index in 0..values.len() {
        let mut rest = values.to_vec();
        chosen.push(rest.remove(index).to_string());
        search(&rest, length, chosen, seen, out);
        chosen.pop();
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut values = numbers[2..].to_vec();
    values.sort();
    let mut out = String::new();
    search(&values, numbers[1], &mut Vec::new(), &mut HashSet::new(), &mut out);
    print!("{out}");
}
