//! No recursion: fills a table layer by layer. The third rule is not needed, because
//! whenever a <= b, both it and the fourth give 2 to the power a.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut table = vec![[[1; 21]; 21]; 21];
    for a in 1..=20 {
        let below = table[a - 1];
        for (b, c) in (1..=20).flat_map(|b| (1..=20).map(move |c| (b, c))) {
            table[a][b][c] = below[b][c] + below[b - 1][c] + below[b][c - 1] - below[b - 1][c - 1];
        }
    }
    for question in numbers.chunks(3) {
        let (a, b, c) = (question[0], question[1], question[2]);
        if a == -1 && b == -1 && c == -1 {
            break;
        }
        let value = match (a.min(b).min(c), a.max(b).max(c)) {
            (..=0, _) => 1,
            (_, 21..) => table[20][20][20],
            _ => table[a as usize][b as usize][c as usize],
        };
        println!("w({a}, {b}, {c}) = {value}");
    }
}
