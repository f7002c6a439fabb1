//! A bug: one direction of each pair is doubled, but the table is not symmetric.

/// The least gap once `player` and those after have joined. `gap` is team 0's lead so far.
fn search(scores: &[&[i32]], player: usize, teams: &mut [Vec<usize>; 2], gap: i32) -> i32 {
    if player == scores.len() {
        return gap.abs();
    }
    let mut least = i32::MAX;
    for (team, sign) in [(0, 1), (1, -1)] {
        if teams[team].len() < scores.len() / 2 {
            // The bug: `scores[mate][player]` may differ.
            let with_mate = |&mate: &usize| 2 * scores[player][mate];
            let gain: i32 = teams[team].iter().map(with_mate).sum();
            teams[team].push(player);
            least = least.min(search(scores, player + 1, teams, gap + sign * gain));
            teams[team].pop();
        }
    }
    least
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let scores: Vec<_> = numbers[1..].chunks(numbers[0] as usize).collect();
    // Swapping the teams keeps the gap, so the first player's team can be fixed.
    println!("{}", search(&scores, 1, &mut [vec![0], vec![]], 0));
}
