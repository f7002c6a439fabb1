//! Move the smaller disks out of the way, move the largest, and put them back on top.

use std::io::{BufWriter, Write};

fn move_tower(disks: usize, from: u8, to: u8, spare: u8, out: &mut impl Write) {
    if disks == 0 {
        return;
    }
    move_tower(disks - 1, from, spare, to, out);
    writeln!(out, "{from} {to}").unwrap();
    move_tower(disks - 1, spare, to, from, out);
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    writeln!(out, "{}", (1u32 << n) - 1).unwrap();
    move_tower(n, 1, 3, 2, &mut out);
    out.flush().unwrap();
}
