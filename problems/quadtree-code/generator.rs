//! Prints an icon. Called as `generator SEED [N [PATTERN]]`.

#[path = "../common/blocks.rs"]
mod blocks;
#[path = "../common/random.rs"]
mod random;

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [N [PATTERN]]");
    let largest_power = if random.between(1, 5) == 1 { 6 } else { 3 };
    let n = options.first().map_or(1 << random.between(0, largest_power), |&n| n as usize);
    blocks::print_square(n, options.get(1), "", &mut random);
}
