//! Every position tries every number. The work is in the output, so it is buffered.

use std::io::{BufWriter, Write};

fn search<'a>(pool: &'a [String], length: usize, chosen: &mut Vec<&'a str>, out: &mut impl Write) {
    if chosen.len() == length {
        writeln!(out, "{}", chosen.join(" ")).unwrap();
        return;
    }
    for value in pool {
        chosen.push(value);
        search(pool, length, chosen, out);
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
    search(&pool, length, &mut Vec::new(), &mut out);
    out.flush().unwrap();
}
