//! No recursion: count upward from 11...1. While the word holds a square, skip
//! every word that starts the same way up to the end of that square.

/// The index at which the earliest square ends.
fn first_square_end(word: &[u8]) -> Option<usize> {
    let end_for = |block: usize| {
        let mut matches = 0;
        (block..word.len()).find(|&index| {
            matches = if word[index] == word[index - block] { matches + 1 } else { 0 };
            matches == block
        })
    };
    (1..word.len()).filter_map(end_for).min()
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let mut word = vec![b'1'; n];
    while let Some(end) = first_square_end(&word) {
        let raised = word[..=end].iter().rposition(|&digit| digit < b'3').unwrap();
        word[raised] += 1;
        word[raised + 1..].fill(b'1');
    }
    println!("{}", String::from_utf8_lossy(&word));
}
