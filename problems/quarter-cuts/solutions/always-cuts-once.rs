//! A bug: the quilt is cut before it is looked at, but it may have one colour already.

/// Adds the pieces of this square to `pieces`, which has a count for each colour.
fn cut(quilt: &[&[usize]], top: usize, left: usize, size: usize, pieces: &mut [u32; 2]) {
    let colour = quilt[top][left];
    let is_plain = |row: &&[usize]| row[left..left + size].iter().all(|&cell| cell == colour);
    if quilt[top..top + size].iter().all(is_plain) {
        pieces[colour] += 1;
        return;
    }
    let half = size / 2;
    cut(quilt, top, left, half, pieces);
    cut(quilt, top, left + half, half, pieces);
    cut(quilt, top + half, left, half, pieces);
    cut(quilt, top + half, left + half, half, pieces);
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let quilt: Vec<&[usize]> = numbers[1..].chunks(n).collect();
    let mut pieces = [0, 0];
    let half = n / 2;
    // The bug: the whole quilt is never checked.
    for (top, left) in [(0, 0), (0, half), (half, 0), (half, half)] {
        cut(&quilt, top, left, half, &mut pieces);
    }
    println!("{}", pieces[0]);
    println!("{}", pieces[1]);
}
