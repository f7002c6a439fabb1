//! A bug: the smallest digit that fits is kept for good. But nothing can follow
//! 1213121, so a longer word has to take back an earlier choice.

fn ends_in_square(word: &str) -> bool {
    (1..=word.len() / 2).any(|block| {
        let (front, last) = word.split_at(word.len() - block);
        front.ends_with(last)
    })
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let mut word = String::new();
    for _ in 0..n {
        // The bug: when no digit fits, the one before must change.
        word.extend(('1'..='3').find(|digit| !ends_in_square(&format!("{word}{digit}"))));
    }
    println!("{word}");
}
