//! No recursion: fill in the best pay by the end of each day, from the jobs that end by then.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let mut earned = vec![0; n + 1];
    for today in 1..=n {
        for start in 1..=today {
            let (days, pay) = (numbers[2 * start - 1], numbers[2 * start]);
            if start + days - 1 <= today {
                earned[today] = earned[today].max(earned[start - 1] + pay);
            }
        }
    }
    println!("{}", earned[n]);
}
