//! The definition, written as a recursion with two base cases.

fn fibonacci(n: u32) -> u32 {
    if n < 2 {
        return n;
    }
    fibonacci(n - 1) + fibonacci(n - 2)
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: u32 = input.trim().parse().unwrap();
    println!("{}", fibonacci(n));
}
