//! A bug: the recorded solution is the live board, not a copy. Backtracking then
//! takes every queen back, and an empty board is printed. Rust needs `Rc` to
//! share like this; in Python, Java or JavaScript a plain `=` does it.

use std::cell::RefCell;
use std::rc::Rc;

type Board = Vec<Vec<bool>>;
type SharedBoard = Rc<RefCell<Board>>;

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

fn search(board: &SharedBoard, row: usize, solution: &mut Option<SharedBoard>) {
    let n = board.borrow().len();
    if row == n {
        // The bug: this copies the pointer, not the squares.
        *solution = Some(Rc::clone(board));
        return;
    }
    for col in 0..n {
        toggle(&mut board.borrow_mut(), row, col);
        if !has_conflict(&board.borrow()) {
            search(board, row + 1, solution);
        }
        toggle(&mut board.borrow_mut(), row, col);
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
    let board = Rc::new(RefCell::new(vec![vec![false; n]; n]));
    let mut solution = None;
    search(&board, 0, &mut solution);
    match solution {
        Some(board) => print(&board.borrow()),
        None => println!("-1"),
    }
}
