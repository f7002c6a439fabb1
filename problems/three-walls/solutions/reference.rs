//! Choose the three walls in ascending order, and flood a fresh copy of the cellar for each choice.

const EMPTY: usize = 0;
const WALL: usize = 1;
const WATER: usize = 2;

fn flood(cellar: &mut [Vec<usize>], row: usize, column: usize) {
    // A step back from 0 wraps to a huge number, which is outside the grid too.
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    for (row, column) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
        if row < cellar.len() && column < cellar[row].len() && cellar[row][column] == EMPTY {
            cellar[row][column] = WATER;
            flood(cellar, row, column);
        }
    }
}

fn dry_cells(cells: &[usize], columns: usize) -> usize {
    let mut cellar: Vec<Vec<usize>> = cells.chunks(columns).map(<[usize]>::to_vec).collect();
    for leak in (0..cells.len()).filter(|&cell| cells[cell] == WATER) {
        flood(&mut cellar, leak / columns, leak % columns);
    }
    cellar.iter().flatten().filter(|&&cell| cell == EMPTY).count()
}

/// The most dry cells after building `walls` more walls, at `start` or later.
fn search(cells: &mut [usize], columns: usize, start: usize, walls: usize) -> usize {
    if walls == 0 {
        return dry_cells(cells, columns);
    }
    let mut best = 0;
    for cell in start..cells.len() {
        if cells[cell] == EMPTY {
            cells[cell] = WALL;
            best = best.max(search(cells, columns, cell + 1, walls - 1));
            cells[cell] = EMPTY;
        }
    }
    best
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut cells = numbers[2..].to_vec();
    println!("{}", search(&mut cells, numbers[1], 0, 3));
}
