//! Each cell that is still marked starts a new patch, and a flood fill erases all of that patch.

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn erase(marked: &mut [Vec<bool>], x: usize, y: usize) {
    if y >= marked.len() || x >= marked[y].len() || !marked[y][x] {
        return;
    }
    marked[y][x] = false;
    for (right, down) in STEPS {
        // A step back from 0 wraps round to a huge index, which is outside the grid too.
        erase(marked, x.wrapping_add_signed(right), y.wrapping_add_signed(down));
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let tests = next();
    for _ in 0..tests {
        let (width, height, count) = (next(), next(), next());
        let cells: Vec<(usize, usize)> = (0..count).map(|_| (next(), next())).collect();
        let mut marked = vec![vec![false; width]; height];
        for &(x, y) in &cells {
            marked[y][x] = true;
        }
        let mut patches = 0;
        for (x, y) in cells {
            if marked[y][x] {
                erase(&mut marked, x, y);
                patches += 1;
            }
        }
        println!("{patches}");
    }
}
