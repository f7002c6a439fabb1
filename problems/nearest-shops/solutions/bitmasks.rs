//! No recursion: a set of shops is a bitmask, and each house walks to the first
//! kept shop in its own list, which is sorted by distance.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, m, town) = (numbers[0], numbers[1], &numbers[2..]);
    let shops: Vec<usize> = (0..n * n).filter(|&cell| town[cell] == 2).collect();
    let mut totals = vec![0; 1 << shops.len()];
    for house in (0..n * n).filter(|&cell| town[cell] == 1) {
        let distance =
            |&shop: &usize| (house / n).abs_diff(shop / n) + (house % n).abs_diff(shop % n);
        let mut by_distance: Vec<(usize, usize)> = shops.iter().map(distance).zip(0..).collect();
        by_distance.sort();
        for (set, total) in totals.iter_mut().enumerate().skip(1) {
            *total += by_distance.iter().find(|(_, shop)| set & (1 << shop) != 0).unwrap().0;
        }
    }
    let allowed = (1..totals.len()).filter(|set| set.count_ones() as usize <= m);
    println!("{}", allowed.map(|set| totals[set]).min().unwrap());
}
