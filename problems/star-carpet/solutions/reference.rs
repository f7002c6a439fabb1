//! Start from a grid of spaces, draw the eight outer blocks by recursion, and print it all at once.

/// Draws the carpet whose top left corner is at `top`, `left`.
fn draw(grid: &mut [Vec<u8>], top: usize, left: usize, size: usize) {
    if size == 1 {
        grid[top][left] = b'*';
        return;
    }
    let third = size / 3;
    for row in 0..3 {
        for col in 0..3 {
            if (row, col) != (1, 1) {
                draw(grid, top + row * third, left + col * third, third);
            }
        }
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = input.trim().parse().unwrap();
    let mut grid = vec![vec![b' '; n]; n];
    draw(&mut grid, 0, 0, n);
    let picture = String::from_utf8(grid.join(&b'\n')).unwrap();
    println!("{picture}");
}
