//! Keep only two neighbouring terms, so that no term is worked out twice.

fn fibonacci(n: u32) -> u32 {
    let (mut current, mut next) = (0, 1);
    for _ in 0..n {
        (current, next) = (next, current + next);
    }
    current
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: u32 = input.trim().parse().unwrap();
    println!("{}", fibonacci(n));
}
