//! Prints lists for choose-six. Called as `generator SEED [LISTS [SIZE]]`; what is
//! left out is drawn at random, and mostly small.

struct Random(u64);

impl Random {
    /// A number below `bound`, from the high bits of a linear congruential generator.
    fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) % bound
    }
}

/// The longest list, all at one end of the range or with one value at the other end.
fn extreme_list(random: &mut Random) -> Vec<u64> {
    let least_count = [0, 1, 11, 12][random.below(4) as usize];
    (1..=least_count).chain(38 + least_count..=49).collect()
}

pub fn main() {
    let arguments: Vec<u64> = std::env::args().skip(1).map(|word| word.parse().unwrap()).collect();
    let mut random = Random(arguments[0]);
    let lists = arguments.get(1).copied().unwrap_or_else(|| 1 + random.below(3));
    for _ in 0..lists {
        let size =
            arguments.get(2).copied().unwrap_or_else(|| 7 + random.below(6).min(random.below(6)));
        let mut values: Vec<u64> = (1..=49).collect();
        while values.len() as u64 > size {
            values.remove(random.below(values.len() as u64) as usize);
        }
        if arguments.len() == 1 && random.below(8) == 0 {
            values = extreme_list(&mut random);
        }
        let words: Vec<String> = values.iter().map(|value| value.to_string()).collect();
        println!("{} {}", words.len(), words.join(" "));
    }
    println!("0");
}
