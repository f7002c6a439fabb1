//! Too slow: B multiplications. A recursion that calls itself twice for the two halves does
//! just as many.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (base, exponent, modulus) = (numbers[0], numbers[1], numbers[2]);
    let mut result = 1;
    for _ in 0..exponent {
        result = result * base % modulus;
    }
    println!("{result}");
}
