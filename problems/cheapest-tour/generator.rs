//! Prints tolls that allow a round trip. Called as `generator SEED [N PERCENT LOW HIGH]`, where
//! PERCENT is the chance of each road outside that trip.

#[path = "../common/random.rs"]
mod random;

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [N PERCENT LOW HIGH]");
    let [n, percent, low, high] = match options[..] {
        [n, percent, low, high] => [n, percent, low, high].map(|option| option as usize),
        _ => {
            let ranges = [(1, 9), (1, 100), (1, 1_000_000), (1_000_000, 1_000_000)];
            let (low, high) = ranges[random.between(0, 3)];
            let most_towns = [4, 7, 10][random.between(0, 2)];
            [random.between(2, most_towns), random.between(0, 100), low, high]
        }
    };
    let place_in_trip = random.shuffled(0..n);
    println!("{n}");
    for &from in &place_in_trip {
        let mut row = Vec::new();
        for &to in &place_in_trip {
            let has_road =
                to == (from + 1) % n || (to != from && random.between(1, 100) <= percent);
            let cost = if has_road { random.between(low, high) } else { 0 };
            row.push(cost.to_string());
        }
        println!("{}", row.join(" "));
    }
}
