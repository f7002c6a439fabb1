//! A bishop never leaves its colour, so the light and the dark squares are two
//! separate puzzles. Their costs add up, where one search would multiply them.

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
    let mut colours = [Vec::new(), Vec::new()];
    for (row, col) in usable {
        colours[(row + col) % 2].push((1 << (row + col)) | (1 << (48 + row - col)));
    }
    println!("{}", search(&colours[0], 0) + search(&colours[1], 0));
}
