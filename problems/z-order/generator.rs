//! Prints a wall's size and a place on it. Called as `generator SEED`.

#[path = "../common/random.rs"]
mod random;

/// A row or a column, which is often at an edge or beside the middle.
fn position(side: usize, random: &mut random::Random) -> usize {
    if random.between(1, 3) == 1 {
        [0, side / 2 - 1, side / 2, side - 1][random.between(0, 3)]
    } else {
        random.between(0, side - 1)
    }
}

pub fn main() {
    let (mut random, _) = random::from_arguments("generator SEED");
    let n = random.between(1, 15);
    let (row, col) = (position(1 << n, &mut random), position(1 << n, &mut random));
    println!("{n} {row} {col}");
}
