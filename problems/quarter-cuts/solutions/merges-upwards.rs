//! Work from the cells upwards: start with every cell as a piece, and join four equal quarters
//! into one, which leaves three pieces fewer.

const MIXED: usize = 2;

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (mut n, mut blocks) = (numbers[0], numbers[1..].to_vec());
    let dark: usize = blocks.iter().sum();
    let mut pieces = [n * n - dark, dark];
    while n > 1 {
        let mut larger = Vec::new();
        for row in (0..n).step_by(2) {
            for col in (0..n).step_by(2) {
                let quarters = [0, 1, n, n + 1].map(|step| blocks[row * n + col + step]);
                let colour = if quarters == [quarters[0]; 4] { quarters[0] } else { MIXED };
                if colour != MIXED {
                    pieces[colour] -= 3;
                }
                larger.push(colour);
            }
        }
        (n, blocks) = (n / 2, larger);
    }
    println!("{}\n{}", pieces[0], pieces[1]);
}
