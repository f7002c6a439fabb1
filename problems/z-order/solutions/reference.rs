//! Count the quarters before the locker's own without entering them, and recurse into that one.

fn number(side: u32, row: u32, col: u32) -> u32 {
    if side == 1 {
        return 0;
    }
    let half = side / 2;
    let quarters_before = 2 * u32::from(row >= half) + u32::from(col >= half);
    quarters_before * half * half + number(half, row % half, col % half)
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, row, col) = (numbers[0], numbers[1], numbers[2]);
    println!("{}", number(1 << n, row, col));
}
