//! Checks that the map has at most 10^9 routes.

#[path = "../common/validation.rs"]
mod validation;

fn count_routes(rows: usize, columns: usize, heights: &[usize]) -> u64 {
    let mut cells: Vec<usize> = (0..heights.len()).collect();
    cells.sort_unstable_by_key(|&cell| std::cmp::Reverse(heights[cell]));
    let mut routes = vec![0_u64; heights.len()];
    routes[0] = 1;
    for cell in cells {
        let (row, column) = (cell / columns, cell % columns);
        let neighbours = [
            (row > 0).then(|| cell - columns),
            (row + 1 < rows).then_some(cell + columns),
            (column > 0).then(|| cell - 1),
            (column + 1 < columns).then_some(cell + 1),
        ];
        for next in neighbours.into_iter().flatten().filter(|&next| heights[next] < heights[cell]) {
            // A dead end may have far more routes than the goal has.
            routes[next] = routes[next].saturating_add(routes[cell]);
        }
    }
    routes[heights.len() - 1]
}

fn validate(input: &str) -> Result<(), String> {
    let numbers: Vec<usize> = validation::numbers(input)?;
    let &[rows @ 1..=500, columns @ 1..=500, ref heights @ ..] = numbers.as_slice() else {
        return Err("expected M and N in 1..500".into());
    };
    if heights.len() != rows * columns
        || heights.iter().any(|height| !(1..=10_000).contains(height))
    {
        return Err(format!("expected {} heights in 1..10000", rows * columns));
    }
    if count_routes(rows, columns, heights) > 1_000_000_000 {
        return Err("the map has more than 10^9 routes".into());
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
