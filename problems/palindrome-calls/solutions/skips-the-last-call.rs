//! A bug: the call that finds nothing left to compare is not counted.

/// Whether the letters from `left` to `right` read the same both ways.
fn check(word: &[u8], left: usize, right: usize, calls: &mut u32) -> bool {
    if left >= right {
        return true;
    }
    // The bug: this belongs before the base case.
    *calls += 1;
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
