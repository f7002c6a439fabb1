//! A bug: a number stays marked after its branch is done, so later branches cannot use
//! it.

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
        if used[index] {
            continue;
        }
        used[index] = true;
        chosen.push(value);
        search(pool, length, used, chosen, out);
        // The bug: the flag must be cleared along with this.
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
    search(&pool, length, &mut vec![false; pool.len()], &mut Vec::new(), &mut out);
    out.flush().unwrap();
}
