//! An answer that is off by exactly a checker's tolerance.
//!
//! 3.65 may be rounded to 3.6 or to 3.7. A checker that allows an error of 0.1 means to accept
//! either, but in floating point their difference is a little more than that.

/// Of the way to the answer. It is too little to make a wrong number right.
const NUDGE: f64 = 1e-6;

/// `output` with each number moved a hair towards the answer's decimal. `None` if none moves.
pub fn nudged_towards(output: &str, answer: &str) -> Option<String> {
    let number = |word: &str| word.parse::<f64>().ok().filter(|it| it.is_finite());
    let mut answers = answer.split_ascii_whitespace();
    let nudge = |piece: &str| {
        let word = piece.trim_ascii_end();
        let expected = if word.is_empty() { None } else { answers.next() };
        match number(word).zip(expected.filter(|it| it.contains('.')).and_then(number)) {
            Some((found, expected)) if found != expected => {
                format!("{}{}", found + NUDGE * (expected - found), &piece[word.len()..])
            }
            _ => piece.to_owned(),
        }
    };
    let nudged: String = output.split_inclusive([' ', '\t', '\n']).map(nudge).collect();
    (nudged != output).then_some(nudged)
}

#[cfg(test)]
mod tests {
    use super::nudged_towards;

    #[test]
    fn only_decimals_that_differ_are_moved() {
        let nudged = nudged_towards("7  1.50\n3.7 x", "8 1.5 3.6 y").unwrap();
        assert!(nudged.starts_with("7  1.50\n3.699999") && nudged.ends_with(" x"), "{nudged}");
        assert!(nudged_towards("3", "2.9").unwrap().starts_with("2.999999"));
        assert_eq!(nudged_towards("7 1.50 1.0e999", "8 1.5 2.0"), None);
    }
}
