//! Prints a map of heights. Called as `generator SEED [KIND ROWS COLUMNS [GATE]]`. The kinds are
//! 0 for winding routes, 1 for a slope, 2 for that slope backwards, and 3 for one long route.

#[path = "../common/random.rs"]
mod random;

use random::Random;

const TOP: usize = 10_000;

/// Heights fall in the order of a random search, so routes turn in all four directions.
fn winding(rows: usize, columns: usize, random: &mut Random) -> Vec<usize> {
    let mut heights = vec![0; rows * columns];
    let mut height = rows * columns;
    let mut pending = vec![(0_usize, 0_usize)];
    while let Some((row, column)) = pending.pop() {
        if row < rows && column < columns && heights[row * columns + column] == 0 {
            heights[row * columns + column] = height;
            // About one step on each map is level.
            height -= random.between(0, rows * columns).min(1);
            let around = [
                (row + 1, column),
                (row, column + 1),
                (row.wrapping_sub(1), column),
                (row, column.wrapping_sub(1)),
            ];
            pending.extend(random.shuffled(0..4).into_iter().map(|side| around[side]));
        }
    }
    heights
}

/// A wall shuts off the last column below its first `gate` rows, leaving a field of dead ends.
fn slope(rows: usize, columns: usize, gate: usize) -> Vec<usize> {
    let height = |cell: usize| {
        let (row, column) = (cell / columns, cell % columns);
        if column + 2 == columns && row >= gate {
            TOP
        } else {
            TOP - 1 - row - column
        }
    };
    (0..rows * columns).map(height).collect()
}

/// Every other row is a wall, with a gap at the right and the left in turn.
fn snake(rows: usize, columns: usize) -> Vec<usize> {
    let height = |cell: usize| {
        let (row, column) = (cell / columns, cell % columns);
        let along = if row % 4 < 2 { column } else { columns - 1 - column };
        if row & 1 == 1 && along + 1 < columns {
            TOP
        } else {
            TOP - 1 - row * columns - along
        }
    };
    (0..rows * columns).map(height).collect()
}

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [KIND ROWS COLUMNS [GATE]]");
    let options: Vec<usize> = options.into_iter().map(|option| option as usize).collect();
    let (columns, heights) = match options[..] {
        [0, rows, columns] => (columns, winding(rows, columns, &mut random)),
        [1, rows, columns, gate] => (columns, slope(rows, columns, gate)),
        [2, rows, columns, gate] => {
            let backwards = slope(rows, columns, gate).into_iter().rev();
            (columns, backwards.map(|height| TOP + 1 - height).collect())
        }
        [3, rows, columns] => (columns, snake(rows, columns)),
        // No map of 7 by 7 has more than 10^9 routes.
        _ => {
            let (rows, columns) = (random.between(1, 7), random.between(1, 7));
            (columns, winding(rows, columns, &mut random))
        }
    };
    let mut lines = vec![format!("{} {columns}", heights.len() / columns)];
    for row in heights.chunks(columns) {
        lines.push(row.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
    }
    println!("{}", lines.join("\n"));
}
