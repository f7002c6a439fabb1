//! Each call starts just after the last choice, so the sequence ascends and no flags
//! are needed.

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
        chosen.push(value);
        search(pool, length, index + 1, chosen, out);
        chosen.pop();
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, length) = (numbers[0], numbers[1]);
    // Each number becomes text once, not once for every line it is on.
    let pool: Vec<String> = (1..=n).map(|value| value.to_string()).collect();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    search(&pool, length, 0, &mut Vec::new(), &mut out);
    out.flush().unwrap();
}
