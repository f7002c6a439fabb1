//! No recursion: start from `a`, and keep replacing a small letter, which stands for a whole
//! subtree, with its root and the small letters of its children.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let symbols: Vec<char> = input.split_whitespace().skip(1).flat_map(str::chars).collect();
    for root_place in 0..3 {
        let mut order = vec!['a'];
        while let Some(place) = order.iter().position(char::is_ascii_lowercase) {
            let root = order[place].to_ascii_uppercase();
            let line = symbols.chunks(3).find(|line| line[0] == root).unwrap();
            let mut parts = vec![line[1].to_ascii_lowercase(), line[2].to_ascii_lowercase()];
            parts.insert(root_place, root);
            order.splice(place..=place, parts);
        }
        println!("{}", String::from_iter(order).replace('.', ""));
    }
}
