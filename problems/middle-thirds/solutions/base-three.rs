//! No recursion: a place is blank exactly when its number, written in base 3, has a digit 1.

fn symbol(mut place: u32) -> char {
    while place > 0 {
        if place % 3 == 1 {
            return ' ';
        }
        place /= 3;
    }
    '-'
}

fn pattern(level: u32) -> String {
    (0..3_u32.pow(level)).map(symbol).collect()
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for word in input.split_whitespace() {
        let level: u32 = word.parse().unwrap();
        println!("{}", pattern(level));
    }
}
