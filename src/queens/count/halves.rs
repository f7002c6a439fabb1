//! Listing half boards, each an inner strip by the seam and an outer strip beyond it.

use std::ops::Range;

use super::kernel::{Kernel, Strips, lanes};
use super::key::{Key, Seam};
use super::symmetry::{Columns, Family, all_columns, subsets};
use crate::queens::attacks::Attacks;

const MAX_HEIGHT: usize = super::SOLVER.largest_size / 2;

pub(super) struct Halves<K> {
    inner: StripTable<K>,
    outer: StripTable<K>,
    /// Each way for the inner strip to take its share of a half's columns:
    /// bit `i` picks the `i`th of them.
    inner_shares: Vec<Columns>,
}

impl<K: Key> Halves<K> {
    pub(super) fn new(family: &Family) -> Self {
        let height = family.size / 2;
        let inner_height = height / 2;
        let joint = Seam::between_strips(family.size);
        let inner_rows = rows(family, 0..inner_height, |row, column| {
            joint.key::<K>(inner_height - 1 - row, column).upside_down()
        });
        let outer_rows =
            rows(family, inner_height..height, |row, column| joint.key(row - inner_height, column));
        Self {
            inner: StripTable::new(family.size, &inner_rows, 1),
            outer: StripTable::new(family.size, &outer_rows, lanes::<K>()),
            inner_shares: subsets(all_columns(height), inner_height).collect(),
        }
    }

    /// Replaces `keys` with the key of every half on exactly these columns.
    pub(super) fn list(&self, kernel: impl Kernel, columns: Columns, keys: &mut Vec<K>) {
        let subsets = every_subset(columns);
        let pairs = self.inner_shares.iter().map(|&share| {
            let inner_columns = subsets[share as usize];
            (self.inner.on(inner_columns), self.outer.on(columns ^ inner_columns))
        });
        keys.clear();
        kernel.stack_strips(pairs, keys);
    }
}

/// Entry `i` holds those of `columns` that the bits of `i` pick.
fn every_subset(mut columns: Columns) -> [Columns; 1 << MAX_HEIGHT] {
    let mut subsets = [0; 1 << MAX_HEIGHT];
    let mut known = 1;
    while columns != 0 {
        let column = 1 << columns.trailing_zeros();
        let (without, with) = subsets.split_at_mut(known);
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | column);
        columns ^= column;
        known *= 2;
    }
    subsets
}

/// What some queens occupy at the joint between the strips, and at the seam.
#[derive(Clone, Copy)]
struct Keys<K> {
    joint: K,
    seam: K,
}

struct Row<K> {
    open_squares: Columns,
    keys_by_column: Vec<Keys<K>>,
}

fn rows<K: Key>(
    family: &Family,
    range: Range<usize>,
    joint_key: impl Fn(usize, usize) -> K,
) -> Vec<Row<K>> {
    let seam = Seam::between_halves(family.size);
    let keys = |row, column| Keys { joint: joint_key(row, column), seam: seam.key(row, column) };
    let describe = |row| Row {
        open_squares: family.open_squares[row],
        keys_by_column: (0..family.size).map(|column| keys(row, column)).collect(),
    };
    range.map(describe).collect()
}

/// Every peaceful filling of some rows, grouped by the columns that it uses.
struct StripTable<K> {
    /// The group for `columns` runs from `starts[columns]` to the next start.
    starts: Vec<u32>,
    joint_keys: Vec<K>,
    seam_keys: Vec<K>,
}

impl<K: Key> StripTable<K> {
    /// Pads each group to a multiple of `stride` with strips that clash with any other.
    fn new(size: usize, rows: &[Row<K>], stride: usize) -> Self {
        let starts = Vec::with_capacity((1 << size) + 1);
        let mut table = Self { starts, joint_keys: Vec::new(), seam_keys: Vec::new() };
        for columns in subsets(all_columns(size), rows.len()) {
            table.starts.resize(columns as usize + 1, table.joint_keys.len() as u32);
            let no_queens = Keys { joint: K::EMPTY, seam: K::EMPTY };
            table.add_fillings(rows, Attacks::within(columns.into()), no_queens);
            let padded_len = table.joint_keys.len().next_multiple_of(stride);
            table.joint_keys.resize(padded_len, K::FULL);
            table.seam_keys.resize(padded_len, K::FULL);
        }
        table.starts.push(table.joint_keys.len() as u32);
        table
    }

    fn add_fillings(&mut self, rows: &[Row<K>], attacks: Attacks, keys: Keys<K>) {
        let Some((row, later_rows)) = rows.split_first() else {
            self.joint_keys.push(keys.joint);
            self.seam_keys.push(keys.seam);
            return;
        };
        let is_open = |square: &u64| square & u64::from(row.open_squares) != 0;
        for square in attacks.safe_squares().filter(is_open) {
            let queen = row.keys_by_column[square.trailing_zeros() as usize];
            let keys = Keys { joint: keys.joint | queen.joint, seam: keys.seam | queen.seam };
            self.add_fillings(later_rows, attacks.below(square), keys);
        }
    }

    #[inline(always)]
    fn on(&self, columns: Columns) -> Strips<'_, K> {
        let index = columns as usize;
        let group = self.starts[index] as usize..self.starts[index + 1] as usize;
        Strips { joint_keys: &self.joint_keys[group.clone()], seam_keys: &self.seam_keys[group] }
    }
}
