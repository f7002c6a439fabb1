use super::*;

fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

/// All that follows the first number.
fn array(input: &Input) -> Vec<i64> {
    input.values().split_off(1)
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
        ("n:1..(3", 8, "expected `)`"),
        ("n:1..8/0", 8, "divides by zero"),
        ("n:1..3 tree(n)", 8, "a line of its own"),
        ("n:1..3 connected", 8, "goes after tree(n)"),
        ("n:1..3 / graph(n)", 17, "expected `,`"),
        ("n:1..3 / tree(n) weighted", 18, "expected connected"),
        ("repeat 2 { n:1..3", 18, "expected `}`"),
        ("n:1..3 }", 8, "closes no repeat"),
        ("repeat 2 { n:1..3 } / a[n]:1", 25, "no earlier number is called n"),
        ("repeat 1..2 { n:1..3 } / m:1", 26, "must end the input"),
        ("c:\".. \"", 3, "each symbol once"),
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
        (0..400).map(|number| array(&random.input(&shape, number).unwrap())).collect();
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
    let numbers = "n:1..50 / a[n]:-1000..1000";
    let has_twins = |input: &Input| {
        (1..array(input).len()).any(|at| array(input)[..at].contains(&array(input)[at]))
    };
    assert_eq!(shrunk(numbers, "5\n9 -700 4 -700 3", has_twins), "2\n0 0\n");
    assert_eq!(
        shrunk(numbers, "3\n-5 -700 -9", |input| array(input).iter().all(|value| *value < 0)),
        "1\n-1\n"
    );
    assert_eq!(
        shrunk(numbers, "3\n5 900 9", |input| array(input).iter().any(|value| *value >= 777)),
        "1\n777\n"
    );
    let has_z = |input: &Input| array(input).contains(&i64::from(b'z'));
    assert_eq!(shrunk("k:1..9 / w[k][1..9]:'a'..'z' joined", "3\nab\nxzy\nc", has_z), "1\nz\n");
}

#[test]
fn a_slash_divides_or_ends_a_line_and_keywords_stay_free_as_names() {
    for (text, only_input) in [
        ("n:4 m:n*(n-1)/2", "4 6\n"),
        ("t:2 n:9/t/k:1", "2 4\n1\n"),
        ("repeat:1 tree:2/graph[tree]:0 connected:3", "1 2\n0 0 3\n"),
        ("repeat 2 {\n  \"a  b\"\n  c:\"/\"\n}\n\"0\"", "a  b\n/\na  b\n/\n0\n"),
    ] {
        let shape = shape(text);
        let all: Vec<_> =
            shape.all_inputs().unwrap().iter().map(|input| shape.render(input)).collect();
        assert_eq!(all, [only_input]);
    }
}

#[test]
fn reading_checks_repeats_graphs_and_symbols() {
    let shape = shape(
        "repeat 1..2 { n:2..4 m:1..9 / graph(n,m) connected w:1..9 / g[n]:\".#\" joined } / \"0 0\"",
    );
    let text = "4 3\n1 2 5\n3 2 6\n3 4 7\n.##.\n0 0\n";
    assert_eq!(shape.render(&shape.read(text).unwrap()), text);
    for (from, to, complaint) in [
        ("4 3", "4 7", "line 1: m has 7, which is not in 3..6"),
        ("3 2 6", "2 2 6", "line 3: the edge 2 2 joins a vertex to itself"),
        ("3 2 6", "2 1 6", "line 3: the edge 2 1 comes twice"),
        ("3 4 7", "3 5 7", "line 4: v has 5, which is not in 1..4"),
        ("3 4 7", "3 1 7", "line 4: vertex 4 cannot be reached from vertex 1"),
        (".##.", ".#x.", "line 5: g has x, which is not one of \".#\""),
        ("0 0\n", "", "line 6: this line should be \"0 0\""),
    ] {
        assert_eq!(shape.read(&text.replace(from, to)).unwrap_err().en, complaint);
    }
}

#[test]
fn graphs_are_listed_by_their_kind() {
    let count = |text| shape(text).all_inputs().unwrap().len();
    // Three trees, each with two orders of its edges and two ways to write each edge.
    assert_eq!(count("tree(3)"), 3 * 2 * 4);
    assert_eq!(count("tree(3) directed from0"), 3 * 2);
    assert_eq!(count("graph(3,2) directed"), 6 * 5);
    assert_eq!(count("graph(3,4)"), 0);
}

#[test]
fn paths_stars_and_dense_graphs_are_drawn_on_purpose() {
    let drawn = |text| {
        let (shape, mut random) = (shape(text), Random::new(1));
        (0..150).map(move |number| random.input(&shape, number).unwrap().values())
    };
    let highest_degree = |ends: Vec<i64>| {
        (1..=30).map(|vertex| ends.iter().filter(|&&end| end == vertex).count()).max().unwrap()
    };
    let degrees: Vec<_> = drawn("tree(30)").map(highest_degree).collect();
    assert!(degrees.contains(&2) && degrees.contains(&29), "{degrees:?}");
    let is_complete =
        |values: Vec<i64>| values[0] > 9 && values[1] == values[0] * (values[0] - 1) / 2;
    assert!(drawn("n:2..30 m:1..1000 / graph(n,m)").any(is_complete));
}

#[test]
fn no_round_looks_like_the_last_line() {
    let shape = shape("repeat 1..2000 { a:0..1 b:0..1 } / \"0 0\"");
    let sized = Random::new(1).sized_input(&shape, 1.0, Pattern::Random).unwrap();
    let text = shape.render(&sized.input);
    assert_eq!(text.lines().position(|line| line == "0 0"), Some(2000));
}

#[test]
fn shrinking_drops_tests_and_vertices() {
    let tests = "t:1..9 / repeat t { n:2..9 m:1..20 / graph(n,m) connected w:1..99 }";
    let start = "2\n2 1\n1 2 3\n6 7\n1 2 9\n2 3 9\n3 4 9\n4 5 9\n5 6 70\n6 2 9\n1 4 9";
    let has_heavy_edge = |input: &Input| input.values().iter().any(|value| *value >= 50);
    let smallest = shrunk(tests, start, has_heavy_edge);
    assert!(["1\n2 1\n1 2 50\n", "1\n2 1\n2 1 50\n"].contains(&&*smallest), "{smallest}");
    let has_seven = |input: &Input| input.values().contains(&7);
    assert_eq!(shrunk("repeat 1..9 { a:1..9 } / \"0\"", "3\n7\n5\n0", has_seven), "7\n0\n");
}

#[test]
fn sized_inputs_follow_their_share_and_pattern() {
    let text = |text, share, pattern| {
        let shape = shape(text);
        shape.render(&Random::new(1).sized_input(&shape, share, pattern).unwrap().input)
    };
    assert_eq!(text("n:1..8 / a[n]:1..9", 0.5, Pattern::AllEqual), "4\n9 9 9 9\n");
    assert_eq!(text("n:1..3 / a[n]:1..3 distinct", 1.0, Pattern::Reversed), "3\n3 2 1\n");
    assert_eq!(text("n:1..3 / repeat n { a:0..3 }", 1.0, Pattern::Sorted), "3\n0\n1\n2\n");
    assert_eq!(text("n:2..4 / tree(n)", 1.0, Pattern::Path), "4\n1 2\n2 3\n3 4\n");
    let tests = "t:1..2 / repeat t { n:1..4/t / a[n]:7 }";
    assert_eq!(text(tests, 1.0, Pattern::Random), "1\n4\n7 7 7 7\n");
    assert_eq!(text(tests, 1.0, Pattern::MostTests), "2\n2\n7 7\n2\n7 7\n");
    assert_eq!(
        shape("n:2..4 / tree(n)").patterns(),
        [Pattern::Random, Pattern::Path, Pattern::Star]
    );
}
