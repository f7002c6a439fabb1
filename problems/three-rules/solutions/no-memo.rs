//! Too slow: it remembers nothing, so each call makes up to four more, twenty levels deep.

fn w(a: i32, b: i32, c: i32) -> i32 {
    if a <= 0 || b <= 0 || c <= 0 {
        return 1;
    }
    if a > 20 || b > 20 || c > 20 {
        return w(20, 20, 20);
    }
    if a < b && b < c {
        w(a, b, c - 1) + w(a, b - 1, c - 1) - w(a, b - 1, c)
    } else {
        w(a - 1, b, c) + w(a - 1, b - 1, c) + w(a - 1, b, c - 1) - w(a - 1, b - 1, c - 1)
    }
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for question in numbers.chunks(3) {
        let (a, b, c) = (question[0], question[1], question[2]);
        if a == -1 && b == -1 && c == -1 {
            break;
        }
        println!("w({a}, {b}, {c}) = {}", w(a, b, c));
    }
}
