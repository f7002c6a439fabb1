//! A bug: the count is printed as a floating-point number with six significant digits,
//! as `cout << pow(2, n) - 1` does in C++. Only N = 20 shows it.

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
    // The bug: the count should be an integer.
    let moves = 2f64.powi(n as i32) - 1.0;
    let count = if moves < 1e6 { format!("{moves}") } else { format!("{moves:.5e}") };
    writeln!(out, "{count}").unwrap();
    move_tower(n, 1, 3, 2, &mut out);
    out.flush().unwrap();
}
