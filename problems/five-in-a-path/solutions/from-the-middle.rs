//! No recursion: picks the middle three islands, then looks for two different ends.

fn has_ends(neighbours: &[Vec<usize>], inner: [usize; 3]) -> bool {
    let ends = |island: usize| neighbours[island].iter().filter(|end| !inner.contains(end));
    ends(inner[0]).any(|first| ends(inner[2]).any(|last| first != last))
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let mut neighbours = vec![Vec::new(); n];
    for bridge in numbers[2..].chunks(2) {
        neighbours[bridge[0]].push(bridge[1]);
        neighbours[bridge[1]].push(bridge[0]);
    }
    let found = neighbours.iter().enumerate().any(|(middle, around)| {
        around.iter().enumerate().any(|(index, &left)| {
            around[..index].iter().any(|&right| has_ends(&neighbours, [left, middle, right]))
        })
    });
    println!("{}", u8::from(found));
}
