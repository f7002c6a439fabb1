//! No recursion: test every subset of the letters as a mask, and sort the words at the
//! end.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let tokens: Vec<&str> = input.split_whitespace().collect();
    let length: u32 = tokens[0].parse().unwrap();
    let letters = &tokens[2..];
    let bits = 0..letters.len();
    let vowels: u32 = bits
        .clone()
        .filter(|&bit| matches!(letters[bit], "a" | "e" | "i" | "o" | "u"))
        .map(|bit| 1 << bit)
        .sum();
    let mut lines = Vec::new();
    for mask in 0u32..1 << letters.len() {
        if mask.count_ones() == length && mask & vowels != 0 && (mask & !vowels).count_ones() >= 2 {
            let mut word: Vec<&str> =
                bits.clone().filter(|bit| mask >> bit & 1 == 1).map(|bit| letters[bit]).collect();
            word.sort();
            lines.push(word.concat() + "\n");
        }
    }
    lines.sort();
    print!("{}", lines.concat());
}
