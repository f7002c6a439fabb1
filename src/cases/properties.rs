use super::pairing;
use crate::base::seeded;
use proptest::collection::btree_set;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::path::{Path, PathBuf};

proptest! {
    #![proptest_config(seeded(400))]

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
        let suite = pairing::pair(Path::new(""), files).unwrap();
        let paired: Vec<_> = suite.cases.into_iter().map(|case| [case.input, case.expected.unwrap()]).collect();
        prop_assert_eq!(paired, numbers.iter().map(paths).collect::<Vec<_>>());
        prop_assert!(suite.warnings.is_empty());
    }
}
