//! A few hundred candidate keys, bit-sliced so that a query tests them all at once.
//!
//! A vector serves here as a set of candidates, with one bit for each.

use super::kernel::{Kernel, MAX_VECTOR_BYTES};
use super::key::Key;

const CHUNKS: usize = 5;
const CHUNK_BITS: usize = 6;
const CHUNK_VALUES: usize = 1 << CHUNK_BITS;
const WORD_BITS: usize = u32::BITS as usize;

/// A block sees only this many of a key's lowest bits.
pub(super) const KEY_BITS: usize = CHUNKS * CHUNK_BITS;
/// A spare bit, which tells a candidate from the padding after the last one.
const PRESENCE_BIT: usize = KEY_BITS;
/// The tables for more candidates would not stay in the fastest cache.
const MAX_CANDIDATES: usize = 768;

/// For each chunk of a key and each value of it, the candidates that avoid those bits.
type Table<V> = [[V; CHUNK_VALUES]; CHUNKS];

pub(super) struct Block<P: Kernel> {
    kernel: P,
    /// One for each vector of candidates.
    tables: Vec<Table<P::Vector>>,
}

impl<P: Kernel> Block<P> {
    pub(super) const TABLE_CAPACITY: usize = 8 * size_of::<P::Vector>();
    const TABLES: usize = MAX_CANDIDATES / Self::TABLE_CAPACITY;
    pub(super) const CAPACITY: usize = Self::TABLES * Self::TABLE_CAPACITY;

    pub(super) fn new(kernel: P) -> Self {
        Self { kernel, tables: vec![[[kernel.splat(0); CHUNK_VALUES]; CHUNKS]; Self::TABLES] }
    }

    /// Counts the pairs that share none of the bits that a block sees.
    /// There must be from 1 to [`Self::CAPACITY`] candidates.
    pub(super) fn count_disjoint_pairs<K: Key>(&mut self, candidates: &[K], queries: &[K]) -> u64 {
        let kernel = self.kernel;
        let tables = &mut self.tables[..candidates.len().div_ceil(Self::TABLE_CAPACITY)];
        for (table, candidates) in tables.iter_mut().zip(candidates.chunks(Self::TABLE_CAPACITY)) {
            kernel.run(
                #[inline(always)]
                || fill_table(kernel, table, candidates),
            );
        }
        match tables.len() {
            1 => count_matches::<P, K, 1>(kernel, tables, queries),
            2 => count_matches::<P, K, 2>(kernel, tables, queries),
            3 => count_matches::<P, K, 3>(kernel, tables, queries),
            _ => unreachable!("a block has from one to three tables"),
        }
    }
}

#[inline(always)]
fn fill_table<P: Kernel, K: Key>(kernel: P, table: &mut Table<P::Vector>, candidates: &[K]) {
    let lanes = kernel.lanes::<u32>();
    let mut avoiding = [kernel.splat(0); WORD_BITS];
    let whole_rows = candidates.chunks_exact(lanes);
    if let Some(row) = avoiding.get_mut(whole_rows.len()) {
        *row = complements(kernel, whole_rows.remainder());
    }
    for (row, keys) in avoiding.iter_mut().zip(whole_rows) {
        *row = complements(kernel, keys);
    }
    // After this, entry `i` is the candidates whose bit `i` is clear.
    transpose(kernel, &mut avoiding);

    let everyone = avoiding[PRESENCE_BIT];
    for (entries, avoiding) in table.iter_mut().zip(avoiding.as_chunks().0) {
        let &[a, b, c, d, e, f]: &[_; CHUNK_BITS] = avoiding;
        let low = intersections(kernel, everyone, [a, b, c]);
        let high = intersections(kernel, everyone, [d, e, f]);
        for (entries, &high) in entries.as_chunks_mut::<8>().0.iter_mut().zip(&high) {
            for (entry, &low) in entries.iter_mut().zip(&low) {
                *entry = kernel.and(high, low);
            }
        }
    }
}

/// A word for each key, with its bits flipped and its presence bit set.
#[inline(always)]
fn complements<P: Kernel>(kernel: P, keys: &[impl Key]) -> P::Vector {
    let mut words = [0; MAX_VECTOR_BYTES / size_of::<u32>()];
    for (word, key) in words.iter_mut().zip(keys) {
        *word = !key.low_bits() | 1 << PRESENCE_BIT;
    }
    kernel.load(&words[..kernel.lanes::<u32>()])
}

/// Entry `i` is the intersection of the sets that the bits of `i` pick.
#[inline(always)]
fn intersections<P: Kernel>(
    kernel: P,
    everyone: P::Vector,
    [a, b, c]: [P::Vector; 3],
) -> [P::Vector; 8] {
    let ab = kernel.and(a, b);
    [everyone, a, b, ab, c, kernel.and(a, c), kernel.and(b, c), kernel.and(ab, c)]
}

/// Transposes the 32×32 bit matrix in each lane, by swapping the off-diagonal
/// quarters of ever smaller squares.
#[inline(always)]
fn transpose<P: Kernel>(kernel: P, rows: &mut [P::Vector; WORD_BITS]) {
    swap_quarters(kernel, rows, 16, 0x0000_ffff);
    swap_quarters(kernel, rows, 8, 0x00ff_00ff);
    swap_quarters(kernel, rows, 4, 0x0f0f_0f0f);
    swap_quarters(kernel, rows, 2, 0x3333_3333);
    swap_quarters(kernel, rows, 1, 0x5555_5555);
}

#[inline(always)]
fn swap_quarters<P: Kernel>(kernel: P, rows: &mut [P::Vector; WORD_BITS], side: u32, mask: u32) {
    for square in rows.chunks_exact_mut(2 * side as usize) {
        let (upper, lower) = square.split_at_mut(side as usize);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = kernel.xor(kernel.shift_words_right(*upper, side), *lower);
            let difference = kernel.and(difference, kernel.splat(mask));
            *upper = kernel.xor(*upper, kernel.shift_words_left(difference, side));
            *lower = kernel.xor(*lower, difference);
        }
    }
}

/// `WIDTH` is the number of tables, as a constant so that the loops over them unroll.
fn count_matches<P: Kernel, K: Key, const WIDTH: usize>(
    kernel: P,
    tables: &[Table<P::Vector>],
    queries: &[K],
) -> u64 {
    kernel.run(
        #[inline(always)]
        || {
            let tables: &[_; WIDTH] = tables.try_into().expect("as many tables as the width");
            let nothing = kernel.splat(0);
            // Sets are added up bit by bit, so that only the carries into the fours need counting.
            let (mut ones, mut twos, mut fours_count) = (nothing, nothing, nothing);
            let (batches, leftovers) = queries.as_chunks();
            for &[a, b, c, d] in batches {
                let (a, b) = (matches(kernel, tables, a), matches(kernel, tables, b));
                let first = add_sets(kernel, &mut ones, a, b);
                let (c, d) = (matches(kernel, tables, c), matches(kernel, tables, d));
                let second = add_sets(kernel, &mut ones, c, d);
                for fours in add_sets(kernel, &mut twos, first, second) {
                    fours_count = kernel.count_ones(fours_count, fours);
                }
            }
            let mut ones_count = kernel.count_ones(nothing, ones);
            for &query in leftovers {
                for set in matches(kernel, tables, query) {
                    ones_count = kernel.count_ones(ones_count, set);
                }
            }
            let twos_count = kernel.count_ones(nothing, twos);
            kernel.total(ones_count) + 2 * kernel.total(twos_count) + 4 * kernel.total(fours_count)
        },
    )
}

/// The candidates in each table that share no bit with `query`.
#[inline(always)]
fn matches<P: Kernel, const WIDTH: usize>(
    kernel: P,
    tables: &[Table<P::Vector>; WIDTH],
    query: impl Key,
) -> [P::Vector; WIDTH] {
    let mut sets = [kernel.splat(u32::MAX); WIDTH];
    for chunk in 0..CHUNKS {
        let value = (query.low_bits() as usize >> (chunk * CHUNK_BITS)) % CHUNK_VALUES;
        for (set, table) in sets.iter_mut().zip(tables) {
            *set = kernel.and(*set, table[chunk][value]);
        }
    }
    sets
}

/// Adds every set to `sum`, each bit on its own, and returns a set of carries for each two.
#[inline(always)]
fn add_sets<P: Kernel, const WIDTH: usize>(
    kernel: P,
    sum: &mut P::Vector,
    first: [P::Vector; WIDTH],
    second: [P::Vector; WIDTH],
) -> [P::Vector; WIDTH] {
    let mut carries = first;
    for (carry, (&a, &b)) in carries.iter_mut().zip(first.iter().zip(&second)) {
        let either = kernel.xor(a, b);
        *carry = kernel.or(kernel.and(a, b), kernel.and(either, *sum));
        *sum = kernel.xor(*sum, either);
    }
    carries
}
