//! A bishop pairs a rising diagonal with a falling one, and no diagonal serves
//! twice. That is a bipartite matching, which needs no exponential search.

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
    let lines = 2 * n;
    let mut crossings = vec![Vec::new(); lines];
    for (row, col) in usable {
        crossings[row + col].push(row + n - col);
    }
    let mut holders = vec![None; lines];
    let assigned = (0..lines)
        .filter(|&rising| assign(rising, &crossings, &mut holders, &mut vec![false; lines]));
    println!("{}", assigned.count());
}
