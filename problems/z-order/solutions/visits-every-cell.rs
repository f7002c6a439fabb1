//! Too slow: it enters every quarter and counts the lockers one by one, up to 2^30 of them.

fn visit(top: u32, left: u32, side: u32, on_locker: &mut dyn FnMut(u32, u32)) {
    if side == 1 {
        return on_locker(top, left);
    }
    let half = side / 2;
    // The waste: three of these four cannot hold the locker.
    for (down, right) in [(0, 0), (0, half), (half, 0), (half, half)] {
        visit(top + down, left + right, half, on_locker);
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut passed = 0;
    let mut count = |row, col| {
        // `black_box` keeps the compiler from skipping the visits for us.
        if std::hint::black_box([row, col]) == numbers[1..] {
            println!("{passed}");
        }
        passed += 1;
    };
    visit(0, 0, 1 << numbers[0], &mut count);
}
