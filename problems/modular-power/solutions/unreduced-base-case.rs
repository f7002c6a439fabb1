//! A bug: when B is 1, A is printed as it is, though it may be C or more.

fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 1 {
        // The bug: this needs the remainder too.
        return base;
    }
    let half = power(base, exponent / 2, modulus);
    let square = half * half % modulus;
    if exponent % 2 == 1 {
        square * base % modulus
    } else {
        square
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", power(numbers[0], numbers[1], numbers[2]));
}
