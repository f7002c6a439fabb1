//! Checks that the lines describe one binary tree on the first N capitals, with its root at A.

use std::collections::HashMap;

fn check() -> Result<(), String> {
    let input = std::io::read_to_string(std::io::stdin()).map_err(|error| error.to_string())?;
    let mut lines = input.trim_end().lines().map(str::trim_end);
    let Some(Ok(n @ 1..=26)) = lines.next().map(str::parse::<u8>) else {
        return Err("expected N in 1..26".into());
    };
    let mut unvisited = HashMap::new();
    for line in lines {
        let &[node, b' ', left, b' ', right] = line.as_bytes() else {
            return Err("expected a node and its two children, one space apart".into());
        };
        if !(b'A'..b'A' + n).contains(&node) {
            return Err(format!("a node is not among the first {n} capitals"));
        }
        if unvisited.insert(node, [left, right]).is_some() {
            return Err(format!("{} has two lines", char::from(node)));
        }
    }
    if unvisited.len() != usize::from(n) {
        return Err(format!("expected {n} nodes"));
    }
    let mut waiting = vec![b'A'];
    while let Some(node) = waiting.pop() {
        let Some(children) = unvisited.remove(&node) else {
            return Err(format!("{:?} is reached twice, or has no line", char::from(node)));
        };
        waiting.extend(children.into_iter().filter(|&child| child != b'.'));
    }
    if !unvisited.is_empty() {
        return Err("some node cannot be reached from A".into());
    }
    Ok(())
}

pub fn main() {
    if let Err(reason) = check() {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}
