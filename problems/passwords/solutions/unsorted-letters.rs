//! A bug: the letters are taken in the order given, which need not be alphabetical.

fn is_allowed(word: &str) -> bool {
    let vowels = word.chars().filter(|&letter| "aeiou".contains(letter)).count();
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
    // The bug: these are never sorted.
    let letters: Vec<char> = input.chars().filter(char::is_ascii_lowercase).collect();
    let mut out = String::new();
    search(&letters, length, &mut String::new(), &mut out);
    print!("{out}");
}
