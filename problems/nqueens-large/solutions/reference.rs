//! Build, do not search: the even columns and then the odd ones make two stairs
//! of knight's moves. They share a diagonal only when N mod 6 is 2 or 3, and
//! moving a few queens mends that.

pub fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let mut evens: Vec<_> = (2..=n).step_by(2).collect();
    let mut odds: Vec<_> = (1..=n).step_by(2).collect();
    match n % 6 {
        2 => {
            // 3, 1, 7, 9, ..., 5
            odds.swap(0, 1);
            odds[2..].rotate_left(1);
        }
        3 => {
            // 4, 6, ..., 2 and then 5, 7, ..., 1, 3
            evens.rotate_left(1);
            odds.rotate_left(2);
        }
        _ => {}
    }
    let lines: Vec<_> = evens.iter().chain(&odds).map(usize::to_string).collect();
    println!("{}", lines.join("\n"));
}
