//! Keys: which of the diagonals that cross a horizontal cut are occupied from one side.

use std::ops::{BitAnd, BitOr};

/// Neighbouring bits are the two diagonals that cross the cut at one point.
/// Points nearer the centre, which are occupied most often, have higher bits.
///
/// Only `u32` and `u64` are keys: the vector kernels rely on that.
pub(super) trait Key:
    Copy + Eq + Send + Sync + Into<u64> + BitAnd<Output = Self> + BitOr<Output = Self>
{
    const EMPTY: Self;
    const FULL: Self;

    fn truncate(bits: u64) -> Self;

    fn low_bits(self) -> u32 {
        self.into() as u32
    }

    /// The key of the same queens reflected in the cut.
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

/// Enough for any horizontal cut: diagonals cross it between neighbouring columns.
pub(super) fn key_bits(size: usize) -> u32 {
    2 * (size as u32 - 1)
}

/// How many bits [`seam_key`] leaves.
pub(super) fn seam_key_bits(size: usize) -> u32 {
    key_bits(size - size % 2)
}

/// Drops the bits on which two halves never clash.
///
/// On an odd board, bits 1 and 2 are diagonals whose only square in the top half is an
/// end of the middle row, and no top pattern has a queen there.
pub(super) fn seam_key<K: Key>(size: usize, key: K) -> K {
    let bits: u64 = key.into();
    if size % 2 == 1 { K::truncate(bits >> 3 << 1 | bits & 1) } else { key }
}

/// The key of one queen, with `distance` rows between it and the cut.
pub(super) fn queen_key<K: Key>(size: usize, distance: usize, column: usize) -> K {
    let last_point = size - 2;
    // Numbers the points from both edges inward.
    let centrality = |point: usize| (2 * point).min(2 * (last_point - point) + 1);
    let bit = |point: Option<usize>| point.map_or(0, |point| 1 << (2 * centrality(point)));
    let rightward = Some(column + distance).filter(|&point| point <= last_point);
    let leftward = column.checked_sub(distance + 1);
    K::truncate(bit(rightward) | bit(leftward) << 1)
}
