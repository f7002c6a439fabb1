//! Accepts one power of 3, from 3 to 2187.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    if !(1..=7).any(|exponent| input.trim() == 3_u32.pow(exponent).to_string()) {
        eprintln!("expected a power of 3 from 3 to 2187");
        std::process::exit(1);
    }
}
