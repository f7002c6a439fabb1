//! No recursion: square the base again and again, and multiply in the squares that the
//! exponent's binary digits call for.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (mut square, exponent, modulus) = (numbers[0], numbers[1], numbers[2]);
    let mut result = 1;
    for bit in 0..31 {
        if (exponent >> bit) & 1 == 1 {
            result = result * square % modulus;
        }
        square = square * square % modulus;
    }
    println!("{result}");
}
