//! Prints grids of different cells in a random order. Options that are left out are drawn at
//! random, and mostly small. With SPACING 2, only one colour of a chessboard is used.

#[path = "../common/random.rs"]
mod random;

pub fn main() {
    let (mut random, options) =
        random::from_arguments("generator SEED [TESTS [WIDTH HEIGHT [CELLS [SPACING]]]]");
    let option = |index: usize| options.get(index).map(|&value| value as usize);
    let tests = option(0).unwrap_or_else(|| random.between(1, 3));
    let longest_side = [3, 6, 12, 50][random.between(0, 3)];
    let spacing = option(4).unwrap_or(1);
    println!("{tests}");
    for _ in 0..tests {
        let width = option(1).unwrap_or_else(|| random.between(1, longest_side));
        let height = option(2).unwrap_or_else(|| random.between(1, longest_side));
        let count = option(3).unwrap_or_else(|| random.between(1, width * height));
        let lines: Vec<String> = random
            .shuffled(0..width * height)
            .into_iter()
            .map(|cell| (cell % width, cell / width))
            .filter(|(x, y)| (x + y) % spacing == 0)
            .take(count)
            .map(|(x, y)| format!("{x} {y}"))
            .collect();
        println!("{width} {height} {}\n{}", lines.len(), lines.join("\n"));
    }
}
