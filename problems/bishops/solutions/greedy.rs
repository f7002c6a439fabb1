//! A bug: every safe square is taken. One bishop may shut out two later ones, so
//! leaving a square empty has to be tried as well.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, board) = (numbers[0], &numbers[1..]);
    let usable = (0..n * n).filter(|&cell| board[cell] == 1).map(|cell| (cell / n, cell % n));
    let (mut taken, mut bishops) = (0u64, 0);
    for (row, col) in usable {
        let diagonals = (1 << (row + col)) | (1 << (48 + row - col));
        if taken & diagonals == 0 {
            taken |= diagonals;
            bishops += 1;
        }
    }
    println!("{bishops}");
}
