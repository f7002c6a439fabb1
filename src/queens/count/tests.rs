use super::*;
use symmetry::Columns;

/// Runs an expression once with each kernel that this processor has.
macro_rules! with_each_kernel {
    (|$kernel:ident| $check:expr) => {{
        let $kernel = Portable;
        $check;
        if let Some($kernel) = kernel::avx2() {
            $check;
        }
        if let Some($kernel) = kernel::avx512() {
            $check;
        }
    }};
}

/// The plain search, with each row confined to some squares.
fn count_within(open_squares: &[Columns], row: Attacks) -> u64 {
    let Some((&open, later_rows)) = open_squares.split_first() else {
        return 1;
    };
    let squares = row.safe_squares_among(open.into());
    squares.map(|square| count_within(later_rows, row.below(square))).sum()
}

fn count_split_by_search(family: &Family, split: &Split) -> u64 {
    let mut total = 0;
    for top in &family.top_patterns {
        for bottom in &family.bottom_patterns {
            let top = top.iter().rev().map(|row| row & split.top_columns);
            let bottom = bottom.iter().map(|row| row & split.bottom_columns);
            total +=
                count_within(&top.chain(bottom).collect::<Vec<_>>(), Attacks::none(family.size));
        }
    }
    split.weight * total
}

/// Keys with about a quarter of their bits set, so that many pairs are disjoint.
fn scattered_keys(count: usize, key_bits: u32, seed: u64) -> Vec<u64> {
    let mut state = seed;
    let mut next = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        state >> (u64::BITS - key_bits)
    };
    (0..count).map(|_| next() & next()).collect()
}

fn assert_joins_like_a_double_loop(key_bits: u32, a: &[u64], b: &[u64]) {
    let expected = a.iter().flat_map(|a| b.iter().filter(move |&b| a & b == 0)).count() as u64;
    with_each_kernel!(|kernel| {
        let mut joiner = Joiner::new(kernel, key_bits);
        // No estimate may change the count, whichever bits it favours.
        for likelihood in [[0; _], array::from_fn(|bit| bit as u8), [u8::MAX; _]] {
            joiner.expect_clashes(likelihood);
            let count = joiner.count_disjoint_pairs(a, b);
            assert_eq!(count, expected, "{} by {} keys of {key_bits} bits", a.len(), b.len());
        }
    });
}

#[test]
fn narrow_and_wide_keys_agree_with_the_plain_search() {
    for size in SMALLEST_JOINED_SIZE..=14 {
        let expected = count_by_search(Attacks::none(size));
        with_each_kernel!(|kernel| {
            assert_eq!(count_by_join::<u32>(kernel, size, 1), expected, "N = {size}");
            assert_eq!(count_by_join::<u64>(kernel, size, 1), expected, "N = {size}");
        });
    }
}

#[test]
fn threads_share_out_every_split_once() {
    for size in [4, 11, 12] {
        let expected = count_by_search(Attacks::none(size));
        for threads in [2, 7] {
            assert_eq!(count_by_join::<u64>(Portable, size, threads), expected, "N = {size}");
        }
    }
}

#[test]
fn partitioning_keeps_every_disjoint_pair() {
    for key_bits in [6, 30, 32, 34, 38] {
        for count in [0, 1, 7, 255, 256, 257, 512, 513, 768, 769, 5000] {
            let a = scattered_keys(count, key_bits, 1);
            assert_joins_like_a_double_loop(key_bits, &a, &scattered_keys(7, key_bits, 2));
            assert_joins_like_a_double_loop(key_bits, &a, &scattered_keys(2001, key_bits, 2));
        }
    }
}

#[test]
fn more_equal_keys_than_a_block_holds_are_all_paired() {
    assert_joins_like_a_double_loop(38, &[0; 1000], &[0; 1001]);
    assert_joins_like_a_double_loop(38, &[1 << 37; 1000], &[1; 1001]);
}

#[test]
fn a_split_of_each_large_board_agrees_with_the_plain_search() {
    for size in 17..=SOLVER.largest_size {
        let mut family = symmetry::families(size).pop().unwrap();
        family.splits = vec![family.splits.swap_remove(family.splits.len() / 2)];
        let expected = count_split_by_search(&family, &family.splits[0]);
        assert_ne!(expected, 0);
        with_each_kernel!(|kernel| {
            assert_eq!(count_family::<u64>(kernel, &family, 1), expected, "N = {size}");
        });
    }
}

#[test]
fn no_top_half_of_an_odd_board_sets_a_dropped_bit() {
    for size in (5..=SOLVER.largest_size).step_by(2) {
        for pattern in symmetry::families(size).into_iter().flat_map(|family| family.top_patterns) {
            for (row, open) in pattern.into_iter().enumerate() {
                for column in (0..size).filter(|column| open >> column & 1 == 1) {
                    let key = key::queen_key::<u64>(size, row, column).upside_down();
                    let kept = key::seam_key(size, key);
                    assert_eq!(kept.count_ones(), key.count_ones(), "N = {size}, row {row}");
                    assert_eq!(kept >> seam_key_bits(size), 0, "N = {size}, row {row}");
                }
            }
        }
    }
}

#[test]
fn only_large_boards_start_threads() {
    let options = Options { threads: Some(8), portable: false, no_avx512: false };
    assert_eq!(options.threads_for(SMALLEST_THREADED_SIZE - 1), 1);
    assert_eq!(options.threads_for(SMALLEST_THREADED_SIZE), 8);
}
