//! Prints islands and bridges. Called as `generator SEED [KIND]`. With no kind there are few
//! bridges, so that both answers are common.

#[path = "../common/random.rs"]
mod random;

use std::ops::Range;

fn all_pairs(islands: Range<usize>) -> Vec<(usize, usize)> {
    islands.clone().flat_map(|b| (islands.start..b).map(move |a| (a, b))).collect()
}

fn groups_of_four(count: usize) -> Vec<(usize, usize)> {
    (0..count).flat_map(|group| all_pairs(4 * group..4 * group + 4)).collect()
}

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [KIND]");
    let (n, bridges) = match options[..] {
        // A star has millions of short walks, and no long one.
        [1] => (2000, (1..2000).map(|island| (0, island)).collect()),
        [2] => (2000, groups_of_four(333)),
        // One walk is found at once, and hundreds of millions follow it.
        [3] => (68, [vec![(0, 1), (1, 2), (2, 3), (3, 4)], all_pairs(5..68)].concat()),
        [4] => (2000, [groups_of_four(333), vec![(1997, 1998), (1331, 1999)]].concat()),
        _ => {
            let n = random.between(5, 9);
            let pairs = all_pairs(0..n);
            let chosen = random.shuffled(0..pairs.len()).into_iter().take(random.between(1, n + 2));
            let turned = |(a, b)| [(a, b), (b, a)][random.between(0, 1)];
            (n, chosen.map(|index| pairs[index]).map(turned).collect())
        }
    };
    println!("{n} {}", bridges.len());
    for (a, b) in bridges {
        println!("{a} {b}");
    }
}
