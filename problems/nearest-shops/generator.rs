//! Prints a town. Called as `generator SEED [N M HOUSES SHOPS [APART]]`. If APART is 1, the
//! houses crowd into one corner and the shops into the opposite one.

#[path = "../common/random.rs"]
mod random;

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [N M HOUSES SHOPS [APART]]");
    let [n, m, houses, shops] = match options[..] {
        [n, m, houses, shops, ..] => [n, m, houses, shops].map(|option| option as usize),
        _ => {
            let largest = [4, 8, 8, 50][random.between(0, 3)];
            let n = random.between(2, largest);
            let houses = random.between(1, (2 * n).min(n * n - 1));
            let shops = random.between(1, (n * n - houses).min(13));
            [n, random.between(1, shops), houses, shops]
        }
    };
    let mut places = random.shuffled(0..n * n);
    if options.get(4) == Some(&1) {
        places.sort_by_key(|place| place / n + place % n);
    }
    let mut town = vec!["0"; n * n];
    for &place in &places[..houses] {
        town[place] = "1";
    }
    for &place in &places[n * n - shops..] {
        town[place] = "2";
    }
    println!("{n} {m}");
    for row in town.chunks(n) {
        println!("{}", row.join(" "));
    }
}
