//! A few hundred candidate keys, bit-sliced so that a query tests them all at once.
//!
//! Everything here is inlined into the kernels, to be compiled for their instructions.

use std::array;

use super::key::Key;

const CHUNKS: usize = 5;
const CHUNK_BITS: usize = 6;
const CHUNK_VALUES: usize = 1 << CHUNK_BITS;
const WORDS: usize = 8;
const WORD_BITS: usize = u32::BITS as usize;

/// A block sees only this many of a key's lowest bits.
pub(super) const KEY_BITS: usize = CHUNKS * CHUNK_BITS;
/// A spare bit, which tells a candidate from the padding after the last one.
const PRESENCE_BIT: usize = KEY_BITS;
pub(super) const BITSET_LEN: usize = WORDS * WORD_BITS;

/// One bit for each candidate.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Bitset(pub(super) [u32; WORDS]);

impl Bitset {
    const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    pub(super) fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

/// Eight 32×32 bit matrices side by side.
type Matrices = [Bitset; WORD_BITS];

/// Given `(upper, lower, shift, mask)`, exchanges the `mask` bits of each word of
/// `lower` with the bits `shift` places higher in `upper`.
///
/// Kernels supply this step because the compiler vectorises it poorly.
pub(super) trait SwapBits: Fn(&mut Bitset, &mut Bitset, usize, u32) + Copy {}

impl<F: Fn(&mut Bitset, &mut Bitset, usize, u32) + Copy> SwapBits for F {}

/// Holds up to `WIDTH` bitsets' worth of candidates.
#[repr(align(64))]
pub(super) struct Block<const WIDTH: usize> {
    /// For each chunk of a key and each value of it, the candidates that avoid those bits.
    compatible: [[[Bitset; WIDTH]; CHUNK_VALUES]; CHUNKS],
}

impl<const WIDTH: usize> Block<WIDTH> {
    pub(super) const EMPTY: Self =
        Self { compatible: [[[Bitset::EMPTY; WIDTH]; CHUNK_VALUES]; CHUNKS] };

    /// There must be enough candidates to need all `WIDTH` bitsets.
    #[inline(always)]
    pub(super) fn load<K: Key>(&mut self, candidates: &[K], swap_bits: impl SwapBits) {
        debug_assert_eq!(candidates.len().div_ceil(BITSET_LEN), WIDTH);
        for (slot, candidates) in (0..WIDTH).zip(candidates.chunks(BITSET_LEN)) {
            // Once transposed, entry `i` is the candidates whose bit `i` is clear.
            let mut avoiding = [Bitset::EMPTY; WORD_BITS];
            write_complements(candidates, &mut avoiding);
            transpose(&mut avoiding, swap_bits);
            let everyone = avoiding[PRESENCE_BIT];
            for (table, avoiding) in self.compatible.iter_mut().zip(avoiding.as_chunks().0) {
                let &[a, b, c, d, e, f]: &[Bitset; CHUNK_BITS] = avoiding;
                let low = intersections(everyone, [a, b, c]);
                let high = intersections(everyone, [d, e, f]);
                for (entries, high) in table.as_chunks_mut::<8>().0.iter_mut().zip(high) {
                    for (entry, low) in entries.iter_mut().zip(low) {
                        entry[slot] = high.and(low);
                    }
                }
            }
        }
    }

    /// The candidates that share no bit with `query` are those in every one of these.
    #[inline(always)]
    pub(super) fn look_up(&self, query: impl Key) -> [&[Bitset; WIDTH]; CHUNKS] {
        let bits = query.low_bits() as usize;
        array::from_fn(|chunk| {
            &self.compatible[chunk][(bits >> (chunk * CHUNK_BITS)) % CHUNK_VALUES]
        })
    }
}

/// Entry `i` is the intersection of the sets that the bits of `i` pick.
#[inline(always)]
fn intersections(everyone: Bitset, [a, b, c]: [Bitset; 3]) -> [Bitset; 8] {
    let ab = a.and(b);
    [everyone, a, b, ab, c, a.and(c), b.and(c), ab.and(c)]
}

#[inline(always)]
fn write_complements<K: Key>(candidates: &[K], rows: &mut Matrices) {
    let write = |row: &mut Bitset, keys: &[K]| {
        for (word, key) in row.0.iter_mut().zip(keys) {
            *word = !key.low_bits() | 1 << PRESENCE_BIT;
        }
    };
    let (whole_rows, rest) = candidates.as_chunks::<WORDS>();
    for (row, keys) in rows.iter_mut().zip(whole_rows) {
        write(row, keys);
    }
    if let Some(row) = rows.get_mut(whole_rows.len()) {
        write(row, rest);
    }
}

/// Transposes by swapping the off-diagonal quarters of ever smaller squares.
#[inline(always)]
fn transpose(rows: &mut Matrices, swap_bits: impl SwapBits) {
    let mut swap_quarters = |side: usize, mask: u32| {
        for square in rows.chunks_exact_mut(2 * side) {
            let (upper, lower) = square.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                swap_bits(upper, lower, side, mask);
            }
        }
    };
    swap_quarters(16, 0x0000_ffff);
    swap_quarters(8, 0x00ff_00ff);
    swap_quarters(4, 0x0f0f_0f0f);
    swap_quarters(2, 0x3333_3333);
    swap_quarters(1, 0x5555_5555);
}
