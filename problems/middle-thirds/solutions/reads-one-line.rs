//! A bug: it answers only the first line, but the input goes on until its end.

fn pattern(level: u32) -> String {
    if level == 0 {
        return "-".to_string();
    }
    let side = pattern(level - 1);
    let gap = " ".repeat(side.len());
    format!("{side}{gap}{side}")
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    // The bug: every line needs an answer.
    let level: u32 = input.lines().next().unwrap().trim().parse().unwrap();
    println!("{}", pattern(level));
}
