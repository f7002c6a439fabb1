//! A bug: it stops when the ends meet, but in a word of even length they pass each other.

/// Whether the letters from `left` to `right` read the same both ways.
fn check(word: &[u8], left: usize, right: usize, calls: &mut u32) -> bool {
    *calls += 1;
    // The bug: it must stop when `left` is past `right` too.
    if left == right {
        return true;
    }
    if word[left] != word[right] {
        return false;
    }
    check(word, left + 1, right - 1, calls)
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for word in input.split_whitespace().skip(1) {
        let mut calls = 0;
        let is_palindrome = check(word.as_bytes(), 0, word.len() - 1, &mut calls);
        println!("{} {calls}", u8::from(is_palindrome));
    }
}
