//! No recursion: in binary, the answer is the row's bits and the column's bits, taken in turn.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, row, col) = (numbers[0], numbers[1], numbers[2]);
    let mut number = 0;
    for bit in 0..n {
        number |= ((row >> bit) & 1) << (2 * bit + 1);
        number |= ((col >> bit) & 1) << (2 * bit);
    }
    println!("{number}");
}
