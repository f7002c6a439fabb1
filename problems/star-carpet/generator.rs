//! Prints a power of 3 from 3 to 2187, more often a small one. Called as `generator SEED`.

#[path = "../common/random.rs"]
mod random;

pub fn main() {
    let (mut random, _) = random::from_arguments("generator SEED");
    let exponent = random.between(1, 7).min(random.between(1, 7));
    println!("{}", 3_u32.pow(exponent as u32));
}
