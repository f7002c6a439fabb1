//! Listing half boards, each an inner strip by the seam and an outer strip beyond it.

use std::array;

use super::block::KEY_BITS;
use super::kernel::Kernel;
use super::key::{Key, queen_key, seam_key};
use super::stack::{Strips, stack_strips};
use super::strips::{Keys, Ranks, StripTable};
use super::symmetry::{Columns, Pattern, subsets};

/// Two runs this long cover the columns of the largest half.
const RUN_LEN: usize = super::SOLVER.largest_size.div_ceil(4);

pub(super) struct Halves<P, K> {
    kernel: P,
    /// Any inner strip may go under any outer strip of the same pair of tables.
    inner_and_outer: Vec<(StripTable<K>, StripTable<K>)>,
    /// Each way for the inner strip to take its share of a half's columns:
    /// bit `i` picks the `i`th of them.
    inner_shares: Vec<Columns>,
    inner_ranks: Ranks,
    outer_ranks: Ranks,
    /// For each column, how many of its open squares would set each of a key's low bits.
    squares_by_column: Vec<[u8; KEY_BITS]>,
}

/// The buffers that listing halves needs, kept so that later lists allocate nothing.
pub(super) struct ListBuffers<'a, K> {
    ranks: Vec<(usize, usize)>,
    groups: Vec<Strips<'a, K>>,
    keys: Vec<K>,
}

impl<K> ListBuffers<'_, K> {
    pub(super) fn new() -> Self {
        Self { ranks: Vec::new(), groups: Vec::new(), keys: Vec::new() }
    }
}

impl<P: Kernel, K: Key> Halves<P, K> {
    /// The patterns must be equally high, and no half may fit two of them.
    /// `orient` turns a bottom half's key into this side's.
    pub(super) fn new(kernel: P, size: usize, patterns: &[Pattern], orient: fn(K) -> K) -> Self {
        let height = patterns[0].len();
        let joint = height.div_ceil(2);
        let seam = |row, column| seam_key(size, orient(queen_key(size, row, column)));
        let inner_keys = |row, column| Keys {
            joint: queen_key::<K>(size, joint - 1 - row, column).upside_down(),
            seam: seam(row, column),
        };
        let outer_keys = |row, column| Keys {
            joint: queen_key(size, row, column),
            seam: seam(joint + row, column),
        };
        // Patterns that end alike share tables, since long groups stack fastest.
        let tables = patterns.chunk_by(|a, b| a[joint..] == b[joint..]).map(|alike| {
            let inner_patterns: Vec<_> = alike.iter().map(|rows| &rows[..joint]).collect();
            let inner = StripTable::new(size, &inner_patterns, inner_keys, 1);
            (inner, StripTable::new(size, &[&alike[0][joint..]], outer_keys, kernel.lanes::<K>()))
        });
        let squares_in = |column: usize| {
            let is_open = |row: &usize| patterns.iter().any(|rows| rows[*row] >> column & 1 == 1);
            let keys = || (0..height).filter(is_open).map(|row| seam(row, column).low_bits());
            array::from_fn(|bit| keys().filter(|key| key >> bit & 1 == 1).count() as u8)
        };
        Self {
            kernel,
            inner_and_outer: tables.collect(),
            inner_shares: subsets(height, joint).collect(),
            inner_ranks: Ranks::new(size, joint),
            outer_ranks: Ranks::new(size, height - joint),
            squares_by_column: (0..size).map(squares_in).collect(),
        }
    }

    /// How many squares in these columns would set each of a key's low bits.
    pub(super) fn squares_by_bit(&self, mut columns: Columns) -> [u8; KEY_BITS] {
        let mut total = [0; KEY_BITS];
        while columns != 0 {
            let squares = &self.squares_by_column[columns.trailing_zeros() as usize];
            total = array::from_fn(|bit| total[bit] + squares[bit]);
            columns &= columns - 1;
        }
        total
    }

    /// The key of every half on exactly these columns.
    pub(super) fn list<'a, 'b>(
        &'a self,
        columns: Columns,
        buffers: &'b mut ListBuffers<'a, K>,
    ) -> &'b [K] {
        let ListBuffers { ranks, groups, keys } = buffers;
        let picker = ColumnPicker::new(columns);
        ranks.clear();
        ranks.extend(self.inner_shares.iter().map(|&share| {
            let inner_columns = picker.pick(share);
            (self.inner_ranks.of(inner_columns), self.outer_ranks.of(columns ^ inner_columns))
        }));

        keys.clear();
        groups.resize(ranks.len(), Strips { inner: &[], outer: &[] });
        let groups = groups.as_mut_slice();
        for (inner, outer) in &self.inner_and_outer {
            // Looking them all up first, with no branch on each, lets the cache misses overlap.
            let mut found = 0;
            for &(inner_rank, outer_rank) in ranks.iter() {
                let (inner, outer) = (inner.group(inner_rank), outer.group(outer_rank));
                groups[found] = Strips { inner, outer };
                found += usize::from(!inner.is_empty() & !outer.is_empty());
            }
            stack_strips(self.kernel, &groups[..found], keys);
        }
        keys
    }
}

/// Picks from a half's columns by their positions within it.
struct ColumnPicker {
    /// Every subset of the first run of columns, and of the second.
    runs: [[Columns; 1 << RUN_LEN]; 2],
}

impl ColumnPicker {
    fn new(mut columns: Columns) -> Self {
        let mut runs = [[0; 1 << RUN_LEN]; 2];
        for subsets in &mut runs {
            for known in (0..RUN_LEN).map(|position| 1 << position) {
                let column = columns & columns.wrapping_neg();
                columns ^= column;
                for subset in 0..known {
                    subsets[known + subset] = subsets[subset] | column;
                }
            }
        }
        Self { runs }
    }

    fn pick(&self, positions: Columns) -> Columns {
        let [first, second] = &self.runs;
        first[positions as usize % first.len()] | second[positions as usize / first.len()]
    }
}
