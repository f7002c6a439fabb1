//! A bug: the bottom-left quarter is written before the top-right one.

fn code(icon: &[Vec<char>], top: usize, left: usize, size: usize) -> String {
    let digit = icon[top][left];
    let is_plain = |row: &Vec<char>| row[left..left + size].iter().all(|&pixel| pixel == digit);
    if icon[top..top + size].iter().all(is_plain) {
        return digit.to_string();
    }
    let half = size / 2;
    let quarters = [
        code(icon, top, left, half),
        // The bug: these two are in the wrong order.
        code(icon, top + half, left, half),
        code(icon, top, left + half, half),
        code(icon, top + half, left + half, half),
    ];
    format!("({})", quarters.concat())
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let icon: Vec<Vec<char>> =
        input.split_whitespace().skip(1).map(|row| row.chars().collect()).collect();
    println!("{}", code(&icon, 0, 0, icon.len()));
}
