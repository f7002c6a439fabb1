//! Keys: which of the diagonals that cross a seam are occupied from one side.

use std::ops::{BitAnd, BitOr};

/// Neighbouring bits are the two diagonals that cross the seam at one point.
/// Points nearer the centre, which are occupied most often, have higher bits.
///
/// Only `u32` and `u64` are keys: the vector kernel relies on that.
pub(super) trait Key:
    Copy + Eq + Send + Sync + Into<u64> + BitAnd<Output = Self> + BitOr<Output = Self>
{
    const EMPTY: Self;
    const FULL: Self;

    fn truncate(bits: u64) -> Self;

    fn low_bits(self) -> u32 {
        self.into() as u32
    }

    /// The key of the same queens reflected in the seam.
    fn upside_down(self) -> Self {
        let even_bits = Self::truncate(0x5555_5555_5555_5555);
        let raised = Self::truncate((self & even_bits).into() << 1);
        let lowered = Self::truncate(self.into() >> 1) & even_bits;
        raised | lowered
    }
}

impl Key for u32 {
    const EMPTY: Self = 0;
    const FULL: Self = Self::MAX;

    fn truncate(bits: u64) -> Self {
        bits as Self
    }
}

impl Key for u64 {
    const EMPTY: Self = 0;
    const FULL: Self = Self::MAX;

    fn truncate(bits: u64) -> Self {
        bits
    }
}

/// A horizontal cut through the board.
#[derive(Clone, Copy)]
pub(super) struct Seam {
    /// Rows that lie in the cut and belong to neither side.
    thickness: usize,
    /// Where diagonals cross that have squares on both sides.
    points: usize,
}

impl Seam {
    pub(super) fn between_strips(size: usize) -> Self {
        Self { thickness: 0, points: size - 1 }
    }

    /// An odd board's middle row is part of the seam.
    pub(super) fn between_halves(size: usize) -> Self {
        let thickness = size % 2;
        Self { thickness, points: size - 1 - thickness }
    }

    pub(super) fn key_bits(self) -> u32 {
        2 * self.points as u32
    }

    /// The key of one queen, with `distance` rows between it and the seam.
    pub(super) fn key<K: Key>(self, distance: usize, column: usize) -> K {
        let rightward = Some(column + distance).filter(|&point| point < self.points);
        let leftward = column.checked_sub(distance + 1 + self.thickness);
        let bit = |point: Option<usize>| point.map_or(0, |point| 1 << (2 * self.centrality(point)));
        K::truncate(bit(rightward) | bit(leftward) << 1)
    }

    /// Numbers the points from both edges inward.
    fn centrality(self, point: usize) -> usize {
        let from_right = self.points - 1 - point;
        (2 * point).min(2 * from_right + 1)
    }
}
