//! Prints a random full grid with some cells blanked. Called as `generator SEED [BLANKS]`.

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

fn are_peers(a: usize, b: usize) -> bool {
    a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)
}

fn fill(grid: &mut Vec<usize>, random: &mut Random) -> bool {
    let cell = grid.len();
    if cell == 81 {
        return true;
    }
    for digit in random.shuffled(1..10) {
        if (0..cell).all(|earlier| grid[earlier] != digit || !are_peers(earlier, cell)) {
            grid.push(digit);
            if fill(grid, random) {
                return true;
            }
            grid.pop();
        }
    }
    false
}

pub fn main() {
    let args: Option<Vec<u64>> =
        std::env::args_os().skip(1).map(|arg| arg.to_str()?.parse().ok()).collect();
    let Some([seed, options @ ..]) = args.as_deref() else {
        eprintln!("usage: generator SEED [BLANKS]");
        std::process::exit(2);
    };
    let mut random = Random(*seed);
    let blanks = match options {
        [blanks, ..] => *blanks as usize,
        // The larger of two draws, since few blanks test little. More than 46 can be slow.
        [] => random.between(0, 46).max(random.between(0, 46)),
    };
    let mut grid = Vec::new();
    fill(&mut grid, &mut random);
    for cell in random.shuffled(0..81).into_iter().take(blanks) {
        grid[cell] = 0;
    }
    for row in grid.chunks(9) {
        let digits: Vec<_> = row.iter().map(usize::to_string).collect();
        println!("{}", digits.join(" "));
    }
}
