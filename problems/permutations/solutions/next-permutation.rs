//! No recursion: raise the last number that has a larger one after it, by as little as
//! possible, and put the rest in ascending order.

use std::io::{BufWriter, Write};

fn print(order: &[usize], out: &mut impl Write) {
    let words: Vec<String> = order.iter().map(|value| value.to_string()).collect();
    writeln!(out, "{}", words.join(" ")).unwrap();
}

/// Steps to the next permutation, unless this is the last.
fn advance(order: &mut [usize]) -> bool {
    let Some(pivot) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    let successor = order.iter().rposition(|&value| value > order[pivot]).unwrap();
    order.swap(pivot, successor);
    order[pivot + 1..].reverse();
    true
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let mut order: Vec<usize> = (1..=n).collect();
    print(&order, &mut out);
    while advance(&mut order) {
        print(&order, &mut out);
    }
    out.flush().unwrap();
}
