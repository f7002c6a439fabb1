//! Prints a table of scores. Called as `generator SEED [N LOW HIGH [STAR...]]`.
//! Scores are in LOW..HIGH, but 100 in the row and column of each STAR (from 1).

/// SplitMix64, so that a seed gives the same input everywhere.
struct Random(u64);

impl Random {
    fn between(&mut self, low: usize, high: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + ((bits ^ (bits >> 31)) % (high - low + 1) as u64) as usize
    }
}

pub fn main() {
    let args: Option<Vec<u64>> =
        std::env::args_os().skip(1).map(|arg| arg.to_str()?.parse().ok()).collect();
    let Some([seed, options @ ..]) = args.as_deref() else {
        eprintln!("usage: generator SEED [N LOW HIGH [STAR...]]");
        std::process::exit(2);
    };
    let mut random = Random(*seed);
    let mut options: Vec<_> = options.iter().map(|&option| option as usize).collect();
    if options.len() < 3 {
        let n = 2 * random.between(2, 5);
        options = vec![n, 1, [2, 10, 100][random.between(0, 2)]];
        if random.between(1, 4) == 1 {
            options.push(random.between(1, n));
        }
    }
    let (n, low, high, stars) = (options[0], options[1], options[2], &options[3..]);
    println!("{n}");
    for row in 1..=n {
        let score = |col| {
            if row == col {
                0
            } else if stars.contains(&row) || stars.contains(&col) {
                100
            } else {
                random.between(low, high)
            }
        };
        let scores: Vec<_> = (1..=n).map(score).map(|score| score.to_string()).collect();
        println!("{}", scores.join(" "));
    }
}
