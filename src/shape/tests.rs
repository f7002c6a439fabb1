use super::*;

fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

#[test]
fn a_mistake_is_pointed_at() {
    for (text, column, message) in [
        ("", 1, "expected a name"),
        ("n:1..8 / a[k]:1..9", 12, "no earlier number is called k"),
        ("n:1...8", 6, "expected a number"),
        ("n:1,8", 4, "a range is written 1..10"),
        ("n:9..1", 3, "empty"),
        ("n:1..99999999999999999999", 6, "64 bits"),
        ("a[3]:1..9 unique", 11, "not one of distinct"),
        ("n:1..9 sorted", 8, "applies to an array"),
        ("a[3]:1..10 joined", 12, "only letters"),
        ("n:1..3 g[n][n]:0..1", 8, "a line of its own"),
        ("k:0..3 s[0..k]:'a'..'c' joined x:-k..k", 8, "must end its line"),
        ("n:1 n:2", 5, "already taken"),
    ] {
        let error = text.parse::<Shape>().unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("column {column}: ")) && error.contains(message),
            "{error}"
        );
        assert!(error.ends_with(&format!("\n  {}^", " ".repeat(column - 1))), "{error}");
    }
}

#[test]
fn reading_names_the_line_and_the_fault() {
    let shape =
        shape("n:1..8 m:1..2*n-1\na[n]:-1e3..10^3 distinct sorted / g[2][1..n]:'a'..'c' joined");
    let text = "2 3\n-1000 7\nab\nc\n";
    assert_eq!(shape.render(&shape.read(text).unwrap()), text);
    for (from, to, complaint) in [
        ("2 3", "2 4", "line 1: m has 4, which is not in 1..3"),
        ("2 3", "2 3 4", "line 1: the line should have ended after m"),
        ("-1000 7", "7", "line 2: a has 1 values, where 2 would fit"),
        ("-1000", "7", "line 2: a has 7 twice"),
        ("-1000", "8", "line 2: a is not sorted"),
        ("-1000", "+1", "line 2: a has +1, which is not a number"),
        ("ab", "ad", "line 3: g has d, which is not in a..c"),
        ("c\n", "c\n\nc\n", "line 6: the input should have ended"),
    ] {
        assert_eq!(shape.read(&text.replace(from, to)).unwrap_err().en, complaint);
    }
}

#[test]
fn a_small_space_is_listed_whole_simplest_first() {
    let all = |text| {
        let shape = shape(text);
        shape
            .all_inputs()
            .map(|inputs| inputs.iter().map(|input| shape.render(input)).collect::<Vec<_>>())
    };
    assert_eq!(all("x:-1..1").unwrap(), ["0\n", "1\n", "-1\n"]);
    assert_eq!(all("n:1..4 / a[n]:1..3 distinct").unwrap().len(), 3 + 6 + 6);
    assert_eq!(all("a[3]:1..3 sorted").unwrap().len(), 10);
    assert_eq!(all("a[3]:1..2 distinct").unwrap().len(), 0);
    assert_eq!(all("a[50]:0..1"), None);
    assert_eq!(all("x:-9223372036854775808..9223372036854775807"), None);
}

#[test]
fn drawn_inputs_start_small_and_reach_the_edges() {
    let shape = shape("n:1..1000 / a[n]:-1e9..1e9");
    let mut random = Random::new(1);
    let arrays: Vec<_> =
        (0..400).map(|number| random.input(&shape, number).unwrap().0[1][0].clone()).collect();
    assert!(arrays[..20].iter().all(|array| array.len() <= 3));
    assert!(arrays.iter().any(|array| array.len() == 1000));
    assert!([-1_000_000_000, 0, 1_000_000_000].iter().all(|edge| arrays.concat().contains(edge)));
    assert!(
        arrays.iter().any(|array| array.len() > 9 && array.iter().all(|value| *value == array[0]))
    );
}

fn shrunk(text: &str, start: &str, fails: impl Fn(&Input) -> bool) -> String {
    let shape = shape(text);
    let mut best = shape.read(start).unwrap();
    let mut shrinker = Shrinker::new(&shape, best.clone());
    while let Some(candidates) = shrinker.candidates() {
        if let Some(failing) = candidates.into_iter().find(&fails) {
            best = failing.clone();
            shrinker.accept(failing);
        }
    }
    shape.render(&best)
}

#[test]
fn shrinking_reaches_a_smallest_failure() {
    let array = "n:1..50 / a[n]:-1000..1000";
    let has_twins = |input: &Input| {
        (1..input.0[1][0].len()).any(|at| input.0[1][0][..at].contains(&input.0[1][0][at]))
    };
    assert_eq!(shrunk(array, "5\n9 -700 4 -700 3", has_twins), "2\n0 0\n");
    assert_eq!(
        shrunk(array, "3\n-5 -700 -9", |input| input.0[1][0].iter().all(|value| *value < 0)),
        "1\n-1\n"
    );
    assert_eq!(
        shrunk(array, "3\n5 900 9", |input| input.0[1][0].iter().any(|value| *value >= 777)),
        "1\n777\n"
    );
    let has_z = |input: &Input| input.0[1].concat().contains(&i64::from(b'z'));
    assert_eq!(shrunk("k:1..9 / w[k][1..9]:'a'..'z' joined", "3\nab\nxzy\nc", has_z), "1\nz\n");
}
