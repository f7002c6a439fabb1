//! No search: turn and flip the five pieces, and slide each result over the grid.

type Piece = [(i32, i32); 4];

const PIECES: [Piece; 5] = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (0, 1), (1, 0), (1, 1)],
    [(0, 0), (0, 1), (0, 2), (1, 0)],
    [(0, 0), (0, 1), (1, 1), (1, 2)],
    [(0, 0), (0, 1), (0, 2), (1, 1)],
];

fn best_sum(grid: &[&[usize]], piece: Piece) -> usize {
    let value = |row: i32, column: i32| {
        grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?)
    };
    let mut best = 0;
    for row in 0..grid.len() as i32 {
        for column in 0..grid[0].len() as i32 {
            let sum: Option<usize> =
                piece.iter().map(|(down, right)| value(row + down, column + right)).sum();
            best = best.max(sum.unwrap_or(0));
        }
    }
    best
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let grid: Vec<&[usize]> = numbers[2..].chunks(numbers[1]).collect();
    let mut best = 0;
    for mut piece in PIECES {
        for _ in 0..4 {
            piece = piece.map(|(row, column)| (column, -row));
            best = best.max(best_sum(&grid, piece));
            best = best.max(best_sum(&grid, piece.map(|(row, column)| (row, -column))));
        }
    }
    println!("{best}");
}
