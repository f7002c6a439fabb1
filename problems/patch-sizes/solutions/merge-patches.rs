//! No search: each cell, in reading order, merges the patches that it touches into one.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut patches: Vec<Vec<(usize, usize)>> = Vec::new();
    for (row, line) in input.split_whitespace().skip(1).enumerate() {
        for (col, _) in line.match_indices('1') {
            let touches = |&(r, c): &(usize, usize)| row.abs_diff(r) + col.abs_diff(c) == 1;
            let (near, far): (Vec<_>, Vec<_>) =
                patches.into_iter().partition(|patch| patch.iter().any(touches));
            let mut merged = near.concat();
            merged.push((row, col));
            patches = far;
            patches.push(merged);
        }
    }
    patches.sort_by_key(Vec::len);
    println!("{}", patches.len());
    for patch in patches {
        println!("{}", patch.len());
    }
}
