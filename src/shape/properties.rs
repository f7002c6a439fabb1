use super::invariants;
use crate::base::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

fn shapes() -> impl Strategy<Value = String> {
    let size = || select(&["n", "m", "n-1", "2*n", "3", "1..n", "0..m"][..]);
    let values = select(
        &["1..9", "-1e18..1e18", "n..m", "-n..n*n", "'a'..'e'", "'a'..'e' joined", "0..1 joined"][..],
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

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn drawn_and_shrunk_inputs_always_validate(shape in shapes(), seed: u64) {
        prop_assert!(shape.parse::<crate::shape::Shape>().is_ok());
        invariants::assert_inputs_validate(&shape, seed);
    }
}
