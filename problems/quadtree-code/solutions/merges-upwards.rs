//! Work from the pixels upwards: join each four neighbouring codes, until one is left.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut n: usize = words.next().unwrap().parse().unwrap();
    let mut codes: Vec<String> = words.flat_map(str::chars).map(String::from).collect();
    while n > 1 {
        let mut larger = Vec::new();
        for row in (0..n).step_by(2) {
            for col in (0..n).step_by(2) {
                let joined =
                    [0, 1, n, n + 1].map(|step| codes[row * n + col + step].as_str()).concat();
                larger.push(match joined.as_str() {
                    "0000" => "0".to_string(),
                    "1111" => "1".to_string(),
                    _ => format!("({joined})"),
                });
            }
        }
        (n, codes) = (n / 2, larger);
    }
    println!("{}", codes[0]);
}
