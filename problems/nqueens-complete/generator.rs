//! Prints a board with some queens on it. Called as `generator SEED [N PLACED GIVEN]`.
//! It places PLACED queens at random and keeps GIVEN of them, so a completion is
//! certain only when PLACED is N.

/// SplitMix64, so that a seed gives the same input everywhere.
struct Random(u64);

impl Random {
    fn between(&mut self, low: usize, high: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + ((bits ^ (bits >> 31)) % (high - low + 1) as u64) as usize
    }

    fn shuffled(&mut self, items: std::ops::Range<usize>) -> Vec<usize> {
        let mut items: Vec<_> = items.collect();
        for last in 1..items.len() {
            items.swap(last, self.between(0, last));
        }
        items
    }
}

/// Puts a queen in each of `rows`, or leaves `cols` as it was if that cannot be done.
fn place(cols: &mut [usize], rows: &[usize], random: &mut Random) -> bool {
    let Some((&row, rest)) = rows.split_first() else {
        return true;
    };
    for col in random.shuffled(1..cols.len() + 1) {
        let mut queens = cols.iter().enumerate().filter(|&(_, &other)| other != 0);
        if queens.all(|(at, &other)| other != col && other.abs_diff(col) != at.abs_diff(row)) {
            cols[row] = col;
            if place(cols, rest, random) {
                return true;
            }
            cols[row] = 0;
        }
    }
    false
}

pub fn main() {
    let args: Option<Vec<u64>> =
        std::env::args_os().skip(1).map(|arg| arg.to_str()?.parse().ok()).collect();
    let Some([seed, options @ ..]) = args.as_deref() else {
        eprintln!("usage: generator SEED [N PLACED GIVEN]");
        std::process::exit(2);
    };
    let mut random = Random(*seed);
    let (n, placed, given) = match *options {
        [n, placed, given] => (n as usize, placed as usize, given as usize),
        _ => {
            let n = random.between(1, 11);
            let given = random.between(0, n - 1);
            (n, [given, n][random.between(0, 1)], given)
        }
    };
    let rows = random.shuffled(0..n);
    let mut cols = vec![0; n];
    if !place(&mut cols, &rows[..placed], &mut random) {
        place(&mut cols, &rows[..given], &mut random);
    }
    for &row in &rows[given..] {
        cols[row] = 0;
    }
    let words: Vec<_> = cols.iter().map(usize::to_string).collect();
    println!("{n}\n{}", words.join(" "));
}
