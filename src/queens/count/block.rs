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
    pub(super) fn load<K: Key>(&mut self, candidates: &[K]) {
        debug_assert_eq!(candidates.len().div_ceil(BITSET_LEN), WIDTH);
        for (slot, candidates) in (0..WIDTH).zip(candidates.chunks(BITSET_LEN)) {
            let avoiding = avoiders_by_bit(candidates);
            // No key has this bit, so its avoiders are the candidates and not the padding.
            let everyone = avoiding[KEY_BITS];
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

/// Entry `i` is the set of candidates whose bit `i` is clear.
#[inline(always)]
fn avoiders_by_bit<K: Key>(candidates: &[K]) -> [Bitset; WORD_BITS] {
    let mut words = [[0; WORDS]; WORD_BITS];
    for (word, key) in words.as_flattened_mut().iter_mut().zip(candidates) {
        *word = !key.low_bits() | 1 << KEY_BITS;
    }
    // Transposes eight 32×32 bit matrices side by side.
    swap_corners::<16>(&mut words, 0x0000_ffff);
    swap_corners::<8>(&mut words, 0x00ff_00ff);
    swap_corners::<4>(&mut words, 0x0f0f_0f0f);
    swap_corners::<2>(&mut words, 0x3333_3333);
    swap_corners::<1>(&mut words, 0x5555_5555);
    words.map(Bitset)
}

/// Swaps the two off-diagonal quarters of every square of twice `SIDE` bits.
#[inline(always)]
fn swap_corners<const SIDE: usize>(rows: &mut [[u32; WORDS]; WORD_BITS], low_corner: u32) {
    for square in rows.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = square.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> SIDE ^ *lower) & low_corner;
                *upper ^= difference << SIDE;
                *lower ^= difference;
            }
        }
    }
}
