//! Too slow: it tries each set of shops in every order, which is 13! ways for 13 shops.

type Cell = (usize, usize);

fn distance(house: Cell, shop: Cell) -> usize {
    house.0.abs_diff(shop.0) + house.1.abs_diff(shop.1)
}

/// The least total after adding `wanted` more of `shops` to `kept`.
fn search(houses: &[Cell], shops: &[Cell], kept: &mut Vec<Cell>, wanted: usize) -> usize {
    if wanted == 0 {
        let walk = |&house: &Cell| kept.iter().map(|&shop| distance(house, shop)).min().unwrap();
        return houses.iter().map(walk).sum();
    }
    let mut best = usize::MAX;
    for &shop in shops {
        if kept.contains(&shop) {
            continue;
        }
        kept.push(shop);
        best = best.min(search(houses, shops, kept, wanted - 1));
        kept.pop();
    }
    best
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, m, town) = (numbers[0], numbers[1], &numbers[2..]);
    let cells_with = |kind: usize| -> Vec<Cell> {
        (0..n * n).filter(|&cell| town[cell] == kind).map(|cell| (cell / n, cell % n)).collect()
    };
    let (houses, shops) = (cells_with(1), cells_with(2));
    println!("{}", search(&houses, &shops, &mut Vec::new(), m));
}
