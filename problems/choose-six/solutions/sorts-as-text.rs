//! A bug: the values are sorted as text, which puts 10 before 9. They needed no sorting
//! at all.

use std::io::{BufWriter, Write};

fn search<'a>(rest: &[&'a str], chosen: &mut Vec<&'a str>, out: &mut impl Write) {
    if chosen.len() == 6 {
        writeln!(out, "{}", chosen.join(" ")).unwrap();
        return;
    }
    for (index, value) in rest.iter().enumerate() {
        chosen.push(value);
        search(&rest[index + 1..], chosen, out);
        chosen.pop();
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    for (group, line) in input.lines().take_while(|line| line.trim() != "0").enumerate() {
        if group > 0 {
            writeln!(out).unwrap();
        }
        let mut values: Vec<&str> = line.split_whitespace().skip(1).collect();
        // The bug: text is compared digit by digit.
        values.sort();
        search(&values, &mut Vec::new(), &mut out);
    }
    out.flush().unwrap();
}
