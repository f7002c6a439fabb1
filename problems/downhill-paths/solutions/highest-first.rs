//! No recursion: from the highest cell to the lowest, each passes its routes on to lower neighbours.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, columns, heights) = (numbers[0], numbers[1], &numbers[2..]);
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
    println!("{}", routes[heights.len() - 1]);
}
