//! Prints a cellar. Called as `generator SEED [N M LEAKS WALLS]`.

#[path = "../common/random.rs"]
mod random;

pub fn main() {
    let (mut random, options) = random::from_arguments("generator SEED [N M LEAKS WALLS]");
    let [n, m, leaks, walls] = match options[..] {
        [n, m, leaks, walls] => [n, m, leaks, walls].map(|option| option as usize),
        _ => {
            let (n, m) = (random.between(3, 8), random.between(3, 8));
            // Mostly few leaks, since many leave little to save.
            let most_leaks = [3, 3, 10][random.between(0, 2)].min(n * m - 3);
            let leaks = random.between(2, most_leaks);
            [n, m, leaks, random.between(0, (n * m - leaks - 3).min(n * m / 2))]
        }
    };
    let cell = |rank: usize| match rank {
        _ if rank < leaks => "2",
        _ if rank < leaks + walls => "1",
        _ => "0",
    };
    let cellar: Vec<&str> = random.shuffled(0..n * m).into_iter().map(cell).collect();
    println!("{n} {m}");
    for row in cellar.chunks(m) {
        println!("{}", row.join(" "));
    }
}
