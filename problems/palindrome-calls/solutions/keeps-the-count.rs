//! A bug: the count of calls carries over from one word to the next.

/// Whether the letters from `left` to `right` read the same both ways.
fn check(word: &[u8], left: usize, right: usize, calls: &mut u32) -> bool {
    *calls += 1;
    if left >= right {
        return true;
    }
    if word[left] != word[right] {
        return false;
    }
    check(word, left + 1, right - 1, calls)
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    // The bug: each word needs a count that starts at 0.
    let mut calls = 0;
    for word in input.split_whitespace().skip(1) {
        let is_palindrome = check(word.as_bytes(), 0, word.len() - 1, &mut calls);
        println!("{} {calls}", u8::from(is_palindrome));
    }
}
