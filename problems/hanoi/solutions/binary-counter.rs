//! No recursion: the lowest set bit of the step number says which disk moves, and each
//! disk always circles the pegs the same way.

use std::io::{BufWriter, Write};

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let moves = (1u32 << n) - 1;
    writeln!(out, "{moves}").unwrap();
    // Each disk's peg, counted from 0, with the smallest disk first.
    let mut pegs = vec![0; n];
    for step in 1..=moves {
        let disk = step.trailing_zeros() as usize;
        // The largest disk goes from peg 1 to peg 3, and neighbours circle opposite ways.
        let stride = if (n - disk) % 2 == 1 { 2 } else { 1 };
        let from = pegs[disk];
        pegs[disk] = (from + stride) % 3;
        writeln!(out, "{} {}", from + 1, pegs[disk] + 1).unwrap();
    }
    out.flush().unwrap();
}
