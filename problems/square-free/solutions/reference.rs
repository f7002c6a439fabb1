//! The word was fine before its newest digit, so only blocks that end there need
//! a test. Digits are tried in order, so the first full word is the smallest.

fn ends_in_square(word: &str) -> bool {
    (1..=word.len() / 2).any(|block| {
        let (front, last) = word.split_at(word.len() - block);
        front.ends_with(last)
    })
}

fn search(n: usize, word: &mut String) -> bool {
    if word.len() == n {
        return true;
    }
    for digit in '1'..='3' {
        word.push(digit);
        if !ends_in_square(word) && search(n, word) {
            return true;
        }
        word.pop();
    }
    false
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let mut word = String::new();
    search(n, &mut word);
    println!("{word}");
}
