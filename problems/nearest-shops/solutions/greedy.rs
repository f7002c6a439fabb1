//! Wrong: it adds the shop that helps most right now, which the best set may not hold.

type Cell = (usize, usize);

fn distance(house: Cell, shop: Cell) -> usize {
    house.0.abs_diff(shop.0) + house.1.abs_diff(shop.1)
}

fn total(houses: &[Cell], kept: &[Cell]) -> usize {
    let walk = |&house: &Cell| kept.iter().map(|&shop| distance(house, shop)).min().unwrap();
    houses.iter().map(walk).sum()
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, m, town) = (numbers[0], numbers[1], &numbers[2..]);
    let cells_with = |kind: usize| -> Vec<Cell> {
        (0..n * n).filter(|&cell| town[cell] == kind).map(|cell| (cell / n, cell % n)).collect()
    };
    let (houses, shops) = (cells_with(1), cells_with(2));
    let mut kept = Vec::new();
    for _ in 0..m {
        let choices = shops.iter().map(|&shop| [kept.as_slice(), &[shop]].concat());
        kept = choices.min_by_key(|choice| total(&houses, choice)).unwrap();
    }
    println!("{}", total(&houses, &kept));
}
