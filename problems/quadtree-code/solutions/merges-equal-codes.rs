//! A bug: four equal codes are merged into one, even when they are not single digits.

fn code(icon: &[Vec<char>], top: usize, left: usize, size: usize) -> String {
    if size == 1 {
        return icon[top][left].to_string();
    }
    let half = size / 2;
    let quarters = [
        code(icon, top, left, half),
        code(icon, top, left + half, half),
        code(icon, top + half, left, half),
        code(icon, top + half, left + half, half),
    ];
    // The bug: equal quarters may each hold both digits.
    if quarters.iter().all(|quarter| *quarter == quarters[0]) {
        return quarters[0].clone();
    }
    format!("({})", quarters.concat())
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let icon: Vec<Vec<char>> =
        input.split_whitespace().skip(1).map(|row| row.chars().collect()).collect();
    println!("{}", code(&icon, 0, 0, icon.len()));
}
