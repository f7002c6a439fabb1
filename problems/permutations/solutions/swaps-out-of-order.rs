//! A bug: swapping each number to the front finds every permutation, but not in order:
//! `3 2 1` comes before `3 1 2`.

use std::io::{BufWriter, Write};

fn print(order: &[usize], out: &mut impl Write) {
    let words: Vec<String> = order.iter().map(|value| value.to_string()).collect();
    writeln!(out, "{}", words.join(" ")).unwrap();
}

fn search(order: &mut [usize], position: usize, out: &mut impl Write) {
    if position == order.len() {
        print(order, out);
        return;
    }
    for other in position..order.len() {
        // The bug: this leaves the numbers after `position` unsorted.
        order.swap(position, other);
        search(order, position + 1, out);
        order.swap(position, other);
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let mut order: Vec<usize> = (1..=n).collect();
    search(&mut order, 0, &mut out);
    out.flush().unwrap();
}
