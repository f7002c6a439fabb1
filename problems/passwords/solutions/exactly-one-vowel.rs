//! A bug: "at least one vowel" is read as "exactly one".

fn is_allowed(word: &str) -> bool {
    let vowels = word.chars().filter(|&letter| "aeiou".contains(letter)).count();
    // The bug: more vowels are fine too.
    vowels == 1 && word.len() - vowels >= 2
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
