//! A line is two copies of the line one level down, with a gap of the same length between them.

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
    for word in input.split_whitespace() {
        let level: u32 = word.parse().unwrap();
        println!("{}", pattern(level));
    }
}
