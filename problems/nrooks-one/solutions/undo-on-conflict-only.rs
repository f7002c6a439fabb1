//! A hidden bug: a rook is taken back only when it conflicts. With rooks the very
//! first path succeeds, so the missing undo is never needed and this is accepted.
//! The same search fails for queens: passing does not prove a program right.

type Board = Vec<Vec<bool>>;

fn toggle(board: &mut Board, row: usize, col: usize) {
    board[row][col] = !board[row][col];
}

/// Whether any row or column holds two rooks.
fn has_conflict(board: &Board) -> bool {
    (0..board.len()).any(|line| {
        let in_row = board[line].iter().filter(|&&on| on).count();
        let in_col = board.iter().filter(|row| row[line]).count();
        in_row > 1 || in_col > 1
    })
}

fn search(board: &mut Board, row: usize, solution: &mut Option<Board>) {
    if row == board.len() {
        *solution = Some(board.clone());
        return;
    }
    for col in 0..board.len() {
        toggle(board, row, col);
        if has_conflict(board) {
            // The bug: this undo is needed after a failed `search` too.
            toggle(board, row, col);
        } else {
            search(board, row + 1, solution);
            if solution.is_some() {
                return;
            }
        }
    }
}

fn print(board: &Board) {
    for row in board {
        let cells: Vec<_> = row.iter().map(|&on| if on { "1" } else { "0" }).collect();
        println!("{}", cells.join(" "));
    }
}

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let mut solution = None;
    search(&mut vec![vec![false; n]; n], 0, &mut solution);
    match solution {
        Some(board) => print(&board),
        None => println!("-1"),
    }
}
