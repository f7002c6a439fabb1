//! No search: weigh each player by their row plus their column. Pairs across the
//! teams weigh on both alike, so the gap is half the difference in weight, and a
//! table of the weights that each team size can reach finds the least.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let scores: Vec<_> = numbers[1..].chunks(n).collect();
    let weigh =
        |player: usize| (0..n).map(|other| scores[player][other] + scores[other][player]).sum();
    let weights: Vec<usize> = (0..n).map(weigh).collect();
    let total: usize = weights.iter().sum();
    let mut reachable = vec![vec![false; total + 1]; n / 2 + 1];
    reachable[0][0] = true;
    for weight in weights {
        // Larger teams first, so that no player joins twice.
        for size in (1..=n / 2).rev() {
            for sum in weight..=total {
                reachable[size][sum] |= reachable[size - 1][sum - weight];
            }
        }
    }
    let sums = (0..=total).filter(|&sum| reachable[n / 2][sum]);
    println!("{}", sums.map(|sum| sum.abs_diff(total - sum) / 2).min().unwrap());
}
