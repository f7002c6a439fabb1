//! A bug: the base cases are terms 1 and 2, so term 0 comes out as 1.

fn fibonacci(n: u32) -> u32 {
    // The bug: term 0 is 0.
    if n <= 2 {
        return 1;
    }
    fibonacci(n - 1) + fibonacci(n - 2)
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: u32 = input.trim().parse().unwrap();
    println!("{}", fibonacci(n));
}
