//! No recursion: make the rows of each carpet from the rows of the one before it.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut rows = vec!["*".to_string()];
    while rows.len() < n {
        let gap = " ".repeat(rows.len());
        let full: Vec<String> = rows.iter().map(|row| row.repeat(3)).collect();
        let holed: Vec<String> = rows.iter().map(|row| format!("{row}{gap}{row}")).collect();
        rows = [full.clone(), holed, full].concat();
    }
    println!("{}", rows.join("\n"));
}
