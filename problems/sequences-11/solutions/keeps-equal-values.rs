//! A bug: each copy of a value starts a branch of its own, so sequences are printed
//! more than once.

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
    let length = numbers[1];
    let mut values = numbers[2..].to_vec();
    // The bug: sorting alone leaves the copies in.
    values.sort();
    // Each number becomes text once, not once for every line it is on.
    let pool: Vec<String> = values.iter().map(|value| value.to_string()).collect();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    search(&pool, length, &mut Vec::new(), &mut out);
    out.flush().unwrap();
}
