//! Of a run of equal values, each position takes only the first that is still open. The
//! rest of the run stays open for deeper positions.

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
        if index > start && *value == pool[index - 1] {
            continue;
        }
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
