//! A bug: a queen is taken back only when it conflicts. When a deeper call fails
//! and this one resumes, its queen is still there and blocks the rest of the row,
//! so nothing is found for N = 4.

type Board = Vec<Vec<bool>>;

fn toggle(board: &mut Board, row: usize, col: usize) {
    board[row][col] = !board[row][col];
}

/// Whether any row, column or diagonal holds two queens.
fn has_conflict(board: &Board) -> bool {
    let n = board.len();
    let mut taken = vec![[false; 4]; 2 * n];
    for (row, cells) in board.iter().enumerate() {
        for col in (0..n).filter(|&col| cells[col]) {
            let lines = [row, col, row + col, row + n - col];
            for (direction, line) in lines.into_iter().enumerate() {
                if taken[line][direction] {
                    return true;
                }
                taken[line][direction] = true;
            }
        }
    }
    false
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
