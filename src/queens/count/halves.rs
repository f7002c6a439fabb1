//! Listing half boards, each an inner strip by the seam and an outer strip beyond it.

use super::kernel::{Kernel, Strips, lanes};
use super::key::{Key, queen_key};
use super::strips::{Keys, Ranks, StripTable};
use super::symmetry::{Columns, Pattern, all_columns, subsets};

/// Two runs this long cover the columns of the largest half.
const RUN_LEN: usize = super::SOLVER.largest_size.div_ceil(4);

pub(super) struct Halves<K> {
    /// Any inner strip may go under any outer strip of the same pair of tables.
    inner_and_outer: Vec<(StripTable<K>, StripTable<K>)>,
    /// Each way for the inner strip to take its share of a half's columns:
    /// bit `i` picks the `i`th of them.
    inner_shares: Vec<Columns>,
    inner_ranks: Ranks,
    outer_ranks: Ranks,
}

impl<K: Key> Halves<K> {
    /// The patterns must be equally high, and no half may fit two of them.
    /// `orient` turns a bottom half's key into this side's.
    pub(super) fn new(size: usize, patterns: &[Pattern], orient: fn(K) -> K) -> Self {
        let height = patterns[0].len();
        let joint = height.div_ceil(2);
        let inner_keys = |row, column| Keys {
            joint: queen_key::<K>(size, joint - 1 - row, column).upside_down(),
            seam: orient(queen_key(size, row, column)),
        };
        let outer_keys = |row, column| Keys {
            joint: queen_key(size, row, column),
            seam: orient(queen_key(size, joint + row, column)),
        };
        // Patterns that end alike share tables, since long groups stack fastest.
        let tables = patterns.chunk_by(|a, b| a[joint..] == b[joint..]).map(|alike| {
            let inner_patterns: Vec<_> = alike.iter().map(|rows| &rows[..joint]).collect();
            let inner = StripTable::new(size, &inner_patterns, inner_keys, 1);
            (inner, StripTable::new(size, &[&alike[0][joint..]], outer_keys, lanes::<K>()))
        });
        Self {
            inner_and_outer: tables.collect(),
            inner_shares: subsets(all_columns(height), joint).collect(),
            inner_ranks: Ranks::new(size, joint),
            outer_ranks: Ranks::new(size, height - joint),
        }
    }

    /// Replaces `keys` with the key of every half on exactly these columns.
    pub(super) fn list(&self, kernel: impl Kernel, columns: Columns, keys: &mut Vec<K>) {
        keys.clear();
        let picker = ColumnPicker::new(columns);
        let rank = |&share: &Columns| {
            let inner_columns = picker.pick(share);
            (self.inner_ranks.of(inner_columns), self.outer_ranks.of(columns ^ inner_columns))
        };
        let ranks: Vec<_> = self.inner_shares.iter().map(rank).collect();
        let mut groups = Vec::with_capacity(ranks.len());
        for (inner, outer) in &self.inner_and_outer {
            // Looking them all up first lets the cache misses overlap.
            groups.clear();
            for &(inner_rank, outer_rank) in &ranks {
                let (inner, outer) = (inner.group(inner_rank), outer.group(outer_rank));
                if !inner.is_empty() && !outer.is_empty() {
                    groups.push(Strips { inner, outer });
                }
            }
            kernel.stack_strips(&groups, keys);
        }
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
