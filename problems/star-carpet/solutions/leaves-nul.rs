//! A bug: the holes keep the byte 0 (NUL). A terminal may show it as a blank, but it is no space.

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
    // The bug: the grid must start full of spaces.
    let mut grid = vec![vec![0; n]; n];
    draw(&mut grid, 0, 0, n);
    let picture = String::from_utf8(grid.join(&b'\n')).unwrap();
    println!("{picture}");
}
