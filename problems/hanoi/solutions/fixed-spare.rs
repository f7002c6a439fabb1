//! A bug: peg 2 is always taken for the spare, though the pegs change roles at every
//! level. It is right for up to two disks.

use std::io::{BufWriter, Write};

fn move_tower(disks: usize, from: u8, to: u8, out: &mut impl Write) {
    if disks == 0 {
        return;
    }
    // The bug: the spare is whichever peg is neither `from` nor `to`.
    let spare = 2;
    move_tower(disks - 1, from, spare, out);
    writeln!(out, "{from} {to}").unwrap();
    move_tower(disks - 1, spare, to, out);
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    writeln!(out, "{}", (1u32 << n) - 1).unwrap();
    move_tower(n, 1, 3, &mut out);
    out.flush().unwrap();
}
