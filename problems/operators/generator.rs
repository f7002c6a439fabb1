//! Prints values and operators that stay within ±10^9. Called as `generator SEED [N]`.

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

fn stays_in_range(value: i64, rest: &[i64], counts: [i64; 4]) -> bool {
    if value.abs() > 1_000_000_000 {
        return false;
    }
    let Some((&next, rest)) = rest.split_first() else {
        return true;
    };
    let results = [value + next, value - next, value * next, value / next];
    (0..4).filter(|&operator| counts[operator] > 0).all(|operator| {
        let mut counts = counts;
        counts[operator] -= 1;
        stays_in_range(results[operator], rest, counts)
    })
}

fn spaced(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

pub fn main() {
    let args: Option<Vec<u64>> =
        std::env::args_os().skip(1).map(|arg| arg.to_str()?.parse().ok()).collect();
    let Some([seed, options @ ..]) = args.as_deref() else {
        eprintln!("usage: generator SEED [N]");
        std::process::exit(2);
    };
    let mut random = Random(*seed);
    let (n, largest) = match options {
        [n, ..] => (*n as usize, 100),
        [] => (random.between(2, 8), [3, 10, 100][random.between(0, 2)]),
    };
    loop {
        let values: Vec<_> = (0..n).map(|_| random.between(1, largest) as i64).collect();
        let mut counts = [0; 4];
        for _ in 1..n {
            counts[random.between(0, 3)] += 1;
        }
        if stays_in_range(values[0], &values[1..], counts) {
            println!("{n}\n{}\n{}", spaced(&values), spaced(&counts));
            return;
        }
    }
}
