//! A bug: a diagonal is cut at each unusable square, as if that were a wall.
//! Bishops attack straight across such squares.

/// Finds `rising` a falling diagonal, moving earlier bishops along theirs if need be.
fn assign(
    rising: usize,
    crossings: &[Vec<usize>],
    holders: &mut [Option<usize>],
    seen: &mut [bool],
) -> bool {
    for &falling in &crossings[rising] {
        if std::mem::replace(&mut seen[falling], true) {
            continue;
        }
        let is_free = match holders[falling] {
            Some(holder) => assign(holder, crossings, holders, seen),
            None => true,
        };
        if is_free {
            holders[falling] = Some(rising);
            return true;
        }
    }
    false
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, board) = (numbers[0], &numbers[1..]);
    let usable = (0..n * n).filter(|&cell| board[cell] == 1).map(|cell| (cell / n, cell % n));
    // A stretch of diagonal is named by its topmost square.
    let top = |mut row: usize, mut col: usize, sideways: isize| {
        while let Some(next) = col.checked_add_signed(sideways).filter(|&next| next < n) {
            // The bug: only the board's edge ends a diagonal.
            if row == 0 || board[(row - 1) * n + next] == 0 {
                break;
            }
            (row, col) = (row - 1, next);
        }
        row * n + col
    };
    let lines = n * n;
    let mut crossings = vec![Vec::new(); lines];
    for (row, col) in usable {
        crossings[top(row, col, 1)].push(top(row, col, -1));
    }
    let mut holders = vec![None; lines];
    let assigned = (0..lines)
        .filter(|&rising| assign(rising, &crossings, &mut holders, &mut vec![false; lines]));
    println!("{}", assigned.count());
}
