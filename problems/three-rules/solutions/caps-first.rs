//! A bug: it applies the first two rules in the wrong order.

use std::collections::HashMap;

fn w(a: i32, b: i32, c: i32, memo: &mut HashMap<(i32, i32, i32), i32>) -> i32 {
    // The bug: w(0, 21, 21) fits both rules, and the other one must win.
    if a > 20 || b > 20 || c > 20 {
        return w(20, 20, 20, memo);
    }
    if a <= 0 || b <= 0 || c <= 0 {
        return 1;
    }
    if let Some(&value) = memo.get(&(a, b, c)) {
        return value;
    }
    let value = if a < b && b < c {
        w(a, b, c - 1, memo) + w(a, b - 1, c - 1, memo) - w(a, b - 1, c, memo)
    } else {
        w(a - 1, b, c, memo) + w(a - 1, b - 1, c, memo) + w(a - 1, b, c - 1, memo)
            - w(a - 1, b - 1, c - 1, memo)
    };
    memo.insert((a, b, c), value);
    value
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut memo = HashMap::new();
    for question in numbers.chunks(3) {
        let (a, b, c) = (question[0], question[1], question[2]);
        if a == -1 && b == -1 && c == -1 {
            break;
        }
        println!("w({a}, {b}, {c}) = {}", w(a, b, c, &mut memo));
    }
}
