//! No recursion: there is one call for each pair that matches, and one more that ends the check.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for word in input.split_whitespace().skip(1) {
        let half = word.len() / 2;
        let pairs = word.bytes().zip(word.bytes().rev()).take(half);
        let matching = pairs.take_while(|(front, back)| front == back).count();
        println!("{} {}", u8::from(matching == half), matching + 1);
    }
}
