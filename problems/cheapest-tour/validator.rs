//! Checks that the diagonal is 0, and that a round trip exists.

#[path = "../common/validation.rs"]
mod validation;

fn can_finish(costs: &[&[usize]], town: usize, unvisited: u32) -> bool {
    if unvisited == 0 {
        return costs[town][0] > 0;
    }
    (1..costs.len())
        .filter(|&next| unvisited & (1 << next) != 0 && costs[town][next] > 0)
        .any(|next| can_finish(costs, next, unvisited ^ (1 << next)))
}

fn validate(input: &str) -> Result<(), String> {
    let numbers: Vec<usize> = validation::numbers(input)?;
    let &[n @ 2..=10, ref costs @ ..] = numbers.as_slice() else {
        return Err("expected N in 2..10".into());
    };
    if costs.len() != n * n || costs.iter().any(|&cost| cost > 1_000_000) {
        return Err(format!("expected {} tolls in 0..1000000", n * n));
    }
    let costs: Vec<&[usize]> = costs.chunks(n).collect();
    if let Some(town) = (0..n).find(|&town| costs[town][town] != 0) {
        return Err(format!("the toll from town {} to itself is not 0", town + 1));
    }
    if !can_finish(&costs, 0, (1 << n) - 2) {
        return Err("no round trip visits every town".into());
    }
    Ok(())
}

pub fn main() {
    validation::run(validate);
}
