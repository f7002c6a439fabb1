use super::invariants;
use crate::base::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

fn shapes() -> impl Strategy<Value = String> {
    let size = || select(&["n", "m", "n-1", "2*n", "3", "1..n", "0..m"][..]);
    let values = select(
        &[
            "1..9",
            "-1e18..1e18",
            "n..m",
            "-n..n*n",
            "'a'..'e'",
            "'a'..'e' joined",
            "0..1 joined",
            "\".#가\" joined",
            "0..n*(m+1)/2",
        ][..],
    );
    let flags = select(&["", " distinct", " sorted", " distinct sorted"][..]);
    let field =
        (prop::option::of(select(&["n", "m", "2"][..])), size(), values, flags, any::<bool>());
    vec(field, 1..4).prop_map(|fields| {
        let mut text = String::from("n:0..7 m:n..9");
        for (number, (rows, length, values, flags, shares_line)) in fields.into_iter().enumerate() {
            let rows = rows.map(|rows| format!("[{rows}]")).unwrap_or_default();
            text += if shares_line && number == 0 && rows.is_empty() { " " } else { " / " };
            text += &format!("f{number}{rows}[{length}]:{values}{flags}");
        }
        text
    })
}

/// Flat lines, then a graph or rows, perhaps all of it repeated.
fn nested_shapes() -> impl Strategy<Value = String> {
    let tail = select(
        &[
            "",
            " / \"end\"",
            " / repeat m { x:0..n y:x..9 }",
            " / repeat 0..m { x:0..1 } / \"0\"",
            " / k:1..6 / tree(k)",
            " / k:1..6 s:0..k-1 / tree(k) from0 directed w:-5..5",
            " / k:1..6 e:0..40 / graph(k,e) directed / q:1..3 / repeat q { s:1..k }",
            " / k:1..6 e:0..40 / graph(k,e) connected w:1..9 c:\"ab\"",
            " / e:0..9 k:1..6 / graph(k,e) from0 connected directed",
        ][..],
    );
    let outer = select(&["", "t:0..3 / repeat t", "repeat 1..3"][..]);
    (shapes(), tail, outer).prop_map(|(lines, tail, outer)| match outer {
        "" => format!("{lines}{tail}"),
        _ => format!("{outer} {{ {lines}{tail} }}"),
    })
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn drawn_and_shrunk_inputs_always_validate(shape in nested_shapes(), seed: u64) {
        prop_assert!(shape.parse::<crate::shape::Shape>().is_ok());
        invariants::assert_inputs_validate(&shape, seed);
    }
}
