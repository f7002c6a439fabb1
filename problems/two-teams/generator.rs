//! Prints a table of scores. Called as `generator SEED [N LOW HIGH [STAR...]]`.
//! Scores are in LOW..HIGH, but 100 in the row and column of each STAR (from 1).

#[path = "../common/random.rs"]
mod random;

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [N LOW HIGH [STAR...]]");
    let mut options: Vec<_> = options.iter().map(|&option| option as usize).collect();
    if options.len() < 3 {
        let n = 2 * random.between(2, 5);
        options = vec![n, 1, [2, 10, 100][random.between(0, 2)]];
        if random.between(1, 4) == 1 {
            options.push(random.between(1, n));
        }
        // Extremes together: all least, all largest, nearly so, or all least but one player.
        if random.between(1, 4) == 1 {
            // The largest table is rare, since it takes a slow language seconds.
            let n = if random.between(1, 5) == 1 { 20 } else { 12 };
            let extremes: [&[usize]; 5] =
                [&[1, 1], &[100, 100], &[97, 100], &[1, 1, 1], &[1, 1, n]];
            options = [&[n], extremes[random.between(0, 4)]].concat();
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
