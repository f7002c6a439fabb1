//! A bug: flags are kept by value, in a table one too short for the value 10000.

fn search(
    values: &[usize],
    length: usize,
    used: &mut [bool],
    chosen: &mut Vec<String>,
    out: &mut String,
) {
    if chosen.len() == length {
        *out += &(chosen.join(" ") + "\n");
        return;
    }
    for &value in values {
        if !used[value] {
            used[value] = true;
            chosen.push(value.to_string());
            search(values, length, used, chosen, out);
            chosen.pop();
            used[value] = false;
        }
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut values = numbers[2..].to_vec();
    values.sort();
    // The bug: the last index is 9999.
    let mut used = vec![false; 10_000];
    let mut out = String::new();
    search(&values, numbers[1], &mut used, &mut Vec::new(), &mut out);
    print!("{out}");
}
