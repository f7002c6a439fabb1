//! Tables of strips: peaceful fillings of a few neighbouring rows.

use super::kernel::MAX_VECTOR_BYTES;
use super::key::Key;
use super::symmetry::{Columns, subsets};
use crate::queens::attacks::Attacks;

/// What some queens occupy at the joint between a half's strips, and at the seam.
#[derive(Clone, Copy)]
pub(super) struct Keys<K> {
    pub(super) joint: K,
    pub(super) seam: K,
}

impl<K: Key> Keys<K> {
    const NO_QUEENS: Self = Self { joint: K::EMPTY, seam: K::EMPTY };
}

/// Every strip that fits one of some patterns, grouped by the columns that it uses.
pub(super) struct StripTable<K> {
    /// Where each group starts in `keys`, by the rank of its columns; then where the last ends.
    starts: Vec<u32>,
    keys: Vec<K>,
}

impl<K: Key> StripTable<K> {
    /// A group alternates between `stride` joint keys and the same strips' seam keys.
    /// It is padded with full keys, which clash with every strip. `stride` is a power of two.
    pub(super) fn new(
        size: usize,
        patterns: &[&[Columns]],
        queen_keys: impl Fn(usize, usize) -> Keys<K>,
        stride: usize,
    ) -> Self {
        let height = patterns[0].len();
        let row_keys = |row| (0..size).map(|column| queen_keys(row, column)).collect();
        let search = Search { size, queen_keys: (0..height).map(row_keys).collect() };
        let ranks = Ranks::new(size, height);

        // Searching the whole width twice is faster than searching each group's few columns once.
        let mut group_lens = vec![0_usize; ranks.len];
        search.for_each_strip(patterns, |columns, _| group_lens[ranks.of(columns)] += 1);
        let space = |group_len: &usize| 2 * group_len.next_multiple_of(stride);
        let slack = MAX_VECTOR_BYTES / size_of::<K>();
        let mut keys = vec![K::FULL; group_lens.iter().map(space).sum::<usize>() + slack];

        // A vector loads faster if it lies within one cache line.
        let mut starts = vec![keys.as_ptr().align_offset(MAX_VECTOR_BYTES).min(slack) as u32];
        for (rank, group_len) in group_lens.iter().enumerate() {
            starts.push(starts[rank] + space(group_len) as u32);
        }
        search.for_each_strip(patterns, |columns, strip| {
            let rank = ranks.of(columns);
            group_lens[rank] -= 1;
            let lane = group_lens[rank] & (stride - 1);
            let place = starts[rank] as usize + 2 * (group_lens[rank] - lane) + lane;
            keys[place] = strip.joint;
            keys[place + stride] = strip.seam;
        });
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
    len: usize,
}

impl Ranks {
    pub(super) fn new(size: usize, column_count: usize) -> Self {
        let mut by_high_bits = [u16::MAX; HALF_MASK_VALUES];
        let mut by_low_bits = [0; HALF_MASK_VALUES];
        let mut rank = 0;
        for columns in subsets(size, column_count) {
            let (high, low) = Self::high_and_low_bits(columns);
            by_high_bits[high] = by_high_bits[high].min(rank);
            by_low_bits[low] = rank - by_high_bits[high];
            rank += 1;
        }
        Self { by_high_bits, by_low_bits, len: rank.into() }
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
    size: usize,
    /// By row, then by column.
    queen_keys: Vec<Vec<Keys<K>>>,
}

impl<K: Key> Search<K> {
    fn for_each_strip(&self, patterns: &[&[Columns]], mut visit: impl FnMut(Columns, Keys<K>)) {
        for pattern in patterns {
            self.fill(pattern, Attacks::none(self.size), 0, Keys::NO_QUEENS, &mut visit);
        }
    }

    fn fill(
        &self,
        rows_left: &[Columns],
        attacks: Attacks,
        columns: Columns,
        keys: Keys<K>,
        visit: &mut impl FnMut(Columns, Keys<K>),
    ) {
        let queen_keys = &self.queen_keys[self.queen_keys.len() - rows_left.len()];
        for square in attacks.safe_squares_among(rows_left[0].into()) {
            let queen = queen_keys[square.trailing_zeros() as usize];
            let keys = Keys { joint: keys.joint | queen.joint, seam: keys.seam | queen.seam };
            let columns = columns | square as Columns;
            if rows_left.len() == 1 {
                visit(columns, keys);
            } else {
                self.fill(&rows_left[1..], attacks.below(square), columns, keys, visit);
            }
        }
    }
}
