//! Right but slow: each of up to a million lines is a system call of its own, as with
//! `endl` in C++ or `System.out.println` in Java.

use std::io::Write;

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
    // The mistake: bare standard output flushes at every line break.
    let mut out = std::io::stdout().lock();
    writeln!(out, "{}", (1u32 << n) - 1).unwrap();
    move_tower(n, 1, 3, 2, &mut out);
    out.flush().unwrap();
}
