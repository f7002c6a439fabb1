//! Wrong: cells whose numbers differ by 1 are not neighbours when a row ends between them.

const SIDE: usize = 5;

fn touch(a: usize, b: usize) -> bool {
    [1, SIDE].contains(&a.abs_diff(b))
}

/// Removes from `dry` every cell that the flood reaches from `cell`.
fn flood(cell: usize, dry: &mut Vec<usize>) {
    while let Some(index) = dry.iter().position(|&other| touch(cell, other)) {
        flood(dry.swap_remove(index), dry);
    }
}

fn is_connected(cells: &[usize]) -> bool {
    let mut dry = cells[1..].to_vec();
    flood(cells[0], &mut dry);
    dry.is_empty()
}

fn count(garden: &[char], start: usize, chosen: &mut Vec<usize>) -> u32 {
    if chosen.len() == 7 {
        let sunflowers = chosen.iter().filter(|&&cell| garden[cell] == 'S').count();
        return u32::from(sunflowers >= 4 && is_connected(chosen));
    }
    let mut total = 0;
    for cell in start..garden.len() {
        chosen.push(cell);
        total += count(garden, cell + 1, chosen);
        chosen.pop();
    }
    total
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let garden: Vec<char> = input.split_whitespace().flat_map(str::chars).collect();
    println!("{}", count(&garden, 0, &mut Vec::new()));
}
