//! A bug: equal values are treated as different, so a sequence is printed once for each
//! way to pick it.

use std::io::{BufWriter, Write};

fn search<'a>(
    pool: &'a [String],
    length: usize,
    start: usize,
    chosen: &mut Vec<&'a str>,
    out: &mut impl Write,
) {
    if chosen.len() == length {
        writeln!(out, "{}", chosen.join(" ")).unwrap();
        return;
    }
    for (index, value) in pool.iter().enumerate().skip(start) {
        // The bug: nothing skips a value that this loop has already tried.
        chosen.push(value);
        search(pool, length, index + 1, chosen, out);
        chosen.pop();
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
    search(&pool, length, 0, &mut Vec::new(), &mut out);
    out.flush().unwrap();
}
