//! A bug: the table has 20 places, but terms 0 to 20 need 21.

fn fibonacci(n: u32) -> u32 {
    // The bug: there is no place for term 20.
    let mut terms = [0; 20];
    terms[1] = 1;
    for index in 2..=n as usize {
        terms[index] = terms[index - 1] + terms[index - 2];
    }
    terms[n as usize]
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: u32 = input.trim().parse().unwrap();
    println!("{}", fibonacci(n));
}
