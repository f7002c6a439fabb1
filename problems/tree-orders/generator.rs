//! Prints a random binary tree, with its letters and lines shuffled. Called as `generator SEED [N]`.

#[path = "../common/random.rs"]
mod random;

fn letter(node: usize) -> char {
    char::from(b'A' + node as u8)
}

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [N]");
    let n = match options.first() {
        Some(&n) => n as usize,
        None => [random.between(1, 6), random.between(1, 26)][random.between(0, 1)],
    };
    let mut children = vec![['.'; 2]; n];
    let mut free_places = vec![(0, 0), (0, 1)];
    for node in random.shuffled(1..n) {
        let (parent, side) = free_places.swap_remove(random.between(0, free_places.len() - 1));
        children[parent][side] = letter(node);
        free_places.extend([(node, 0), (node, 1)]);
    }
    println!("{n}");
    for node in random.shuffled(0..n) {
        let [left, right] = children[node];
        println!("{} {left} {right}", letter(node));
    }
}
