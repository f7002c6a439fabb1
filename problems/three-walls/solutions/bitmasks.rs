//! The cellar fits in 64 bits, eight to a row, so four shifts spread all the water by one step.

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

fn still_dry(mut dry: u64, mut water: u64) -> u64 {
    while water != 0 {
        let sideways = ((water & !LAST_COLUMN) << 1) | ((water & !FIRST_COLUMN) >> 1);
        water = (sideways | (water << 8) | (water >> 8)) & dry;
        dry &= !water;
    }
    dry
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (columns, cells) = (numbers[1], &numbers[2..]);
    let bits_with = |kind: usize| -> Vec<u64> {
        let places = (0..cells.len()).filter(|&cell| cells[cell] == kind);
        places.map(|cell| 1 << (cell / columns * 8 + cell % columns)).collect()
    };
    let spots = bits_with(0);
    let empty: u64 = spots.iter().sum();
    let leaks: u64 = bits_with(2).iter().sum();
    let mut best = 0;
    for third in 0..spots.len() {
        for second in 0..third {
            for first in 0..second {
                let walls = spots[first] | spots[second] | spots[third];
                best = best.max(still_dry(empty & !walls, leaks).count_ones());
            }
        }
    }
    println!("{best}");
}
