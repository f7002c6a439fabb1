//! A bug: it takes 0 for the end of the input, but 0 asks for a single dash.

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
        // The bug: no value marks the end.
        if level == 0 {
            break;
        }
        println!("{}", pattern(level));
    }
}
