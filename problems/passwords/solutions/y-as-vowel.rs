//! A bug: `y` is counted as a vowel, though here it is a consonant.

fn is_allowed(word: &str) -> bool {
    // The bug: there are only five vowels.
    let vowels = word.chars().filter(|&letter| "aeiouy".contains(letter)).count();
    vowels >= 1 && word.len() - vowels >= 2
}

fn search(rest: &[char], length: usize, word: &mut String, out: &mut String) {
    if word.len() == length {
        if is_allowed(word) {
            out.push_str(word);
            out.push('\n');
        }
        return;
    }
    for (index, &letter) in rest.iter().enumerate() {
        word.push(letter);
        search(&rest[index + 1..], length, word, out);
        word.pop();
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let length: usize = input.split_whitespace().next().unwrap().parse().unwrap();
    let mut letters: Vec<char> = input.chars().filter(char::is_ascii_lowercase).collect();
    letters.sort();
    let mut out = String::new();
    search(&letters, length, &mut String::new(), &mut out);
    print!("{out}");
}
