//! Tables of strips: peaceful fillings of a few neighbouring rows.

use super::key::Key;
use super::symmetry::{Columns, all_columns, subsets};
use crate::queens::attacks::Attacks;

/// What some queens occupy at the joint between a half's strips, and at the seam.
#[derive(Clone, Copy)]
pub(super) struct Keys<K> {
    pub(super) joint: K,
    pub(super) seam: K,
}

impl<K: Key> Keys<K> {
    const NO_QUEENS: Self = Self { joint: K::EMPTY, seam: K::EMPTY };
    /// Clashes with every strip.
    const PADDING: Self = Self { joint: K::FULL, seam: K::FULL };
}

/// Every strip that fits one of some patterns, grouped by the columns that it uses.
pub(super) struct StripTable<K> {
    /// Where each group starts in `keys`, by the rank of its columns; then where the last ends.
    starts: Vec<u32>,
    keys: Vec<K>,
}

impl<K: Key> StripTable<K> {
    /// A group alternates between `stride` joint keys and the same strips' seam keys.
    pub(super) fn new(
        size: usize,
        patterns: &[&[Columns]],
        queen_keys: impl Fn(usize, usize) -> Keys<K>,
        stride: usize,
    ) -> Self {
        let height = patterns[0].len();
        let row_keys = |row| (0..size).map(|column| queen_keys(row, column)).collect();
        let mut search =
            Search { queen_keys: (0..height).map(row_keys).collect(), found: Vec::new() };

        let (mut starts, mut keys) = (Vec::new(), Vec::new());
        for columns in subsets(all_columns(size), height) {
            starts.push(keys.len() as u32);
            search.found.clear();
            for pattern in patterns {
                search.fill(pattern, 0, Attacks::within(columns.into()), Keys::NO_QUEENS);
            }
            search.found.resize(search.found.len().next_multiple_of(stride), Keys::PADDING);
            for strips in search.found.chunks(stride) {
                keys.extend(strips.iter().map(|strip| strip.joint));
                keys.extend(strips.iter().map(|strip| strip.seam));
            }
        }
        starts.push(keys.len() as u32);
        Self { starts, keys }
    }

    /// The group whose columns have this place in [`Ranks`].
    #[inline(always)]
    pub(super) fn group(&self, rank: usize) -> &[K] {
        &self.keys[self.starts[rank] as usize..self.starts[rank + 1] as usize]
    }
}

const HALF_MASK_VALUES: usize = 1 << super::SOLVER.largest_size.div_ceil(2);

/// Numbers the sets that have so many columns, in increasing order.
///
/// One table indexed by the whole mask would be too sparse to stay in the cache.
pub(super) struct Ranks {
    /// The rank of the first set with these high bits.
    by_high_bits: [u16; HALF_MASK_VALUES],
    /// How far after that set these low bits come, whatever the high bits are.
    by_low_bits: [u16; HALF_MASK_VALUES],
}

impl Ranks {
    pub(super) fn new(size: usize, column_count: usize) -> Self {
        let mut by_high_bits = [u16::MAX; HALF_MASK_VALUES];
        let mut by_low_bits = [0; HALF_MASK_VALUES];
        for (rank, columns) in (0..).zip(subsets(all_columns(size), column_count)) {
            let (high, low) = Self::high_and_low_bits(columns);
            by_high_bits[high] = by_high_bits[high].min(rank);
            by_low_bits[low] = rank - by_high_bits[high];
        }
        Self { by_high_bits, by_low_bits }
    }

    #[inline]
    pub(super) fn of(&self, columns: Columns) -> usize {
        let (high, low) = Self::high_and_low_bits(columns);
        usize::from(self.by_high_bits[high] + self.by_low_bits[low])
    }

    #[inline]
    fn high_and_low_bits(columns: Columns) -> (usize, usize) {
        (
            columns as usize / HALF_MASK_VALUES % HALF_MASK_VALUES,
            columns as usize % HALF_MASK_VALUES,
        )
    }
}

struct Search<K> {
    /// By row, then by column.
    queen_keys: Vec<Vec<Keys<K>>>,
    found: Vec<Keys<K>>,
}

impl<K: Key> Search<K> {
    fn fill(&mut self, pattern: &[Columns], row: usize, attacks: Attacks, keys: Keys<K>) {
        let Some(&open_squares) = pattern.get(row) else {
            return self.found.push(keys);
        };
        for square in attacks.safe_squares_among(open_squares.into()) {
            let queen = self.queen_keys[row][square.trailing_zeros() as usize];
            let keys = Keys { joint: keys.joint | queen.joint, seam: keys.seam | queen.seam };
            self.fill(pattern, row + 1, attacks.below(square), keys);
        }
    }
}
