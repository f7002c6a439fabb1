//! A bug: one buffer serves every line, so the end of a longer line shows after a shorter one.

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
    let mut buffer = String::new();
    for word in input.split_whitespace() {
        let level: u32 = word.parse().unwrap();
        let line = pattern(level);
        // The bug: whatever lies past the new line stays in the buffer.
        buffer.replace_range(..line.len().min(buffer.len()), &line);
        println!("{buffer}");
    }
}
