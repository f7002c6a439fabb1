//! Each position tries the unused numbers from smallest to largest, so the permutations
//! come out in order.

use std::io::{BufWriter, Write};

fn print(order: &[usize], out: &mut impl Write) {
    let words: Vec<String> = order.iter().map(|value| value.to_string()).collect();
    writeln!(out, "{}", words.join(" ")).unwrap();
}

fn search(n: usize, order: &mut Vec<usize>, out: &mut impl Write) {
    if order.len() == n {
        print(order, out);
        return;
    }
    for value in 1..=n {
        if !order.contains(&value) {
            order.push(value);
            search(n, order, out);
            order.pop();
        }
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    search(n, &mut Vec::new(), &mut out);
    out.flush().unwrap();
}
