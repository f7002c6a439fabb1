//! Seeded property tests, so that a failure is the same on every machine.

use crate::{cases, check::model, shape::invariants};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::path::{Path, PathBuf};

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(9663);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Two texts that are mostly the same.
fn near_texts() -> impl Strategy<Value = (String, String)> {
    let piece = || {
        select(
            &[
                "1", "2", "0", ".", "05", "e", "E", "-", "퀸", " ", " ", "\n", "\n", "\r\n", "\t",
                "\x0c", "",
            ][..],
        )
    };
    (vec(piece(), 1..14), vec((any::<Index>(), piece()), 0..3)).prop_map(|(pieces, edits)| {
        let mut edited = pieces.clone();
        edits.into_iter().for_each(|(at, piece)| edited[at.index(pieces.len())] = piece);
        (pieces.concat(), edited.concat())
    })
}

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
    #![proptest_config(seeded(20_000))]

    #[test]
    fn comparisons_agree_with_the_naive_model_for_any_chunks(choice: u8, (expected, found) in near_texts(), chunks in vec(0..6_u8, 0..4)) {
        model::assert_agrees(choice, expected.as_bytes(), found.as_bytes(), &chunks);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn comparisons_agree_across_the_end_of_a_buffer(choice: u8, (expected, found) in near_texts(), length in 131_050..131_080_usize) {
        let same = &"12 3\n".repeat(30_000)[..length];
        model::assert_agrees(choice, format!("{same}{expected}").as_bytes(), format!("{same}{found}").as_bytes(), &[]);
    }

    #[test]
    fn drawn_and_shrunk_inputs_always_validate(shape in shapes(), seed: u64) {
        prop_assert!(shape.parse::<crate::shape::Shape>().is_ok());
        invariants::assert_inputs_validate(&shape, seed);
    }

    #[test]
    fn each_input_is_paired_with_its_own_output_in_natural_order(
        numbers in btree_set(0..500_u32, 1..12),
        folder in select(&["", "a/", "예제 b/c/"][..]),
        layout in select(&[["#.in", "#.out"], ["x#.IN", "x#.ans"], ["in/#.txt", "out/#.txt"], ["input#.txt", "output#.txt"], ["#/input.txt", "#/expected.txt"], ["q.in.#", "q.out.#"], ["#", "#.a"]][..]),
        turn: Index,
    ) {
        let paths = |number: &u32| layout.map(|name| PathBuf::from(format!("{folder}{}", name.replace('#', &number.to_string()))));
        let mut files: Vec<_> = numbers.iter().flat_map(paths).chain(["notes.md".into()]).collect();
        let turn = turn.index(files.len());
        files.rotate_left(turn);
        let suite = cases::pair(Path::new(""), files).unwrap();
        let paired: Vec<_> = suite.cases.into_iter().map(|case| [case.input, case.expected.unwrap()]).collect();
        prop_assert_eq!(paired, numbers.iter().map(paths).collect::<Vec<_>>());
        prop_assert!(suite.warnings.is_empty());
    }
}
