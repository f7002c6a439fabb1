//! A generator's seed, and the random numbers that come from it.

#![allow(dead_code, reason = "each program uses only a part")]

/// SplitMix64, so that a seed gives the same input everywhere.
pub struct Random(u64);

impl Random {
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + ((bits ^ (bits >> 31)) % (high - low + 1) as u64) as usize
    }

    pub fn shuffled(&mut self, items: std::ops::Range<usize>) -> Vec<usize> {
        let mut items: Vec<_> = items.collect();
        for last in 1..items.len() {
            items.swap(last, self.between(0, last));
        }
        items
    }
}

/// The first argument is the seed. The numbers after it are the generator's options.
pub fn from_arguments(usage: &str) -> (Random, Vec<u64>) {
    let args: Option<Vec<u64>> =
        std::env::args_os().skip(1).map(|arg| arg.to_str()?.parse().ok()).collect();
    let Some([seed, options @ ..]) = args.as_deref() else {
        eprintln!("usage: {usage}");
        std::process::exit(2);
    };
    (Random(*seed), options.to_vec())
}
