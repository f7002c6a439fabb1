use super::model;
use crate::base::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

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
}
