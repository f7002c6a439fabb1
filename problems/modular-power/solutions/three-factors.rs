//! A bug: three factors are multiplied before the remainder is taken, which overflows 64 bits.

fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 1 {
        return base % modulus;
    }
    let half = power(base, exponent / 2, modulus);
    let extra = if exponent % 2 == 1 { base } else { 1 };
    // The bug: the product may need 93 bits.
    (half * half).wrapping_mul(extra) % modulus
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", power(numbers[0], numbers[1], numbers[2]));
}
