//! Prints palindromes, about half of them with one letter changed. Random words would nearly all
//! fail at the first pair. Called as `generator SEED [WORDS SHORTEST LONGEST]`.

#[path = "../common/random.rs"]
mod random;

use random::Random;

fn letter(random: &mut Random) -> char {
    char::from(b'A' + random.between(0, 25) as u8)
}

fn word(length: usize, random: &mut Random) -> String {
    let mut letters = vec!['A'; length];
    for front in 0..length.div_ceil(2) {
        letters[front] = letter(random);
        letters[length - 1 - front] = letters[front];
    }
    if random.between(0, 1) == 1 {
        let place = [length / 2, random.between(0, length - 1)][random.between(0, 1)];
        letters[place] = letter(random);
    }
    letters.into_iter().collect()
}

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [WORDS SHORTEST LONGEST]");
    let (words, shortest, longest) = match options.as_slice() {
        &[words, shortest, longest] => (words as usize, shortest as usize, longest as usize),
        _ => (random.between(1, 5), 1, [4, 8, 30, 1000][random.between(0, 3)]),
    };
    println!("{words}");
    for _ in 0..words {
        let length = random.between(shortest, longest);
        println!("{}", word(length, &mut random));
    }
}
