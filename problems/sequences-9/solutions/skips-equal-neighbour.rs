//! A bug: a value equal to the one before it is always skipped, even when that one is
//! already in the sequence and this copy is needed.

use std::io::{BufWriter, Write};

fn search<'a>(
    pool: &'a [String],
    length: usize,
    used: &mut [bool],
    chosen: &mut Vec<&'a str>,
    out: &mut impl Write,
) {
    if chosen.len() == length {
        writeln!(out, "{}", chosen.join(" ")).unwrap();
        return;
    }
    for (index, value) in pool.iter().enumerate() {
        // The bug: the earlier copy stands in for this one only while it is unused.
        if used[index] || (index > 0 && *value == pool[index - 1]) {
            continue;
        }
        used[index] = true;
        chosen.push(value);
        search(pool, length, used, chosen, out);
        chosen.pop();
        used[index] = false;
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let length = numbers[1];
    let mut values = numbers[2..].to_vec();
    values.sort();
    // Each number becomes text once, not once for every line it is on.
    let pool: Vec<String> = values.iter().map(|value| value.to_string()).collect();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    search(&pool, length, &mut vec![false; pool.len()], &mut Vec::new(), &mut out);
    out.flush().unwrap();
}
