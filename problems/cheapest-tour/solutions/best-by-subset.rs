//! No recursion: for each set of visited towns and each last town, only the cheapest way matters.

const UNREACHED: usize = usize::MAX;

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let costs: Vec<&[usize]> = numbers[1..].chunks(n).collect();
    // Town 0 joins the set last, when the trip comes home.
    let mut best = vec![vec![UNREACHED; n]; 1 << n];
    best[0][0] = 0;
    for set in 0..1 << n {
        for (town, roads) in costs.iter().enumerate() {
            for (next, &cost) in roads.iter().enumerate() {
                if cost > 0 && set & (1 << next) == 0 {
                    let total = best[set][town].saturating_add(cost);
                    let known = &mut best[set | (1 << next)][next];
                    *known = total.min(*known);
                }
            }
        }
    }
    println!("{}", best[(1 << n) - 1][0]);
}
