//! Right but too slow: with both colours in one search, every placement on the
//! light squares is tried with every placement on the dark ones.

/// The most bishops that fit on `squares`, each given as the bits of its two diagonals.
fn search(squares: &[u64], taken: u64) -> usize {
    let mut most = 0;
    for (index, &diagonals) in squares.iter().enumerate() {
        if taken & diagonals == 0 {
            most = most.max(1 + search(&squares[index + 1..], taken | diagonals));
        }
    }
    most
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, board) = (numbers[0], &numbers[1..]);
    let usable = (0..n * n).filter(|&cell| board[cell] == 1).map(|cell| (cell / n, cell % n));
    let squares: Vec<_> =
        usable.map(|(row, col)| (1 << (row + col)) | (1 << (48 + row - col))).collect();
    println!("{}", search(&squares, 0));
}
