//! The kernel for x86-64 processors with AVX2 and BMI2. All of the counter's `unsafe` is here.

use std::arch::x86_64::*;

use super::block::{Bitset, Block};
use super::kernel::{Kernel, Strips, lanes};
use super::key::Key;

/// Proof that the processor has the features that this file's functions enable.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    fn stack_strips<K: Key>(self, groups: &[Strips<K>], halves: &mut Vec<K>) {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { stack_strips(groups, halves) }
    }

    fn select<K: Key>(self, keys: &[K], mask: K, wanted: K, selected: &mut Vec<K>) {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { select(keys, mask, wanted, selected) }
    }

    fn count_in_block<K: Key, const WIDTH: usize>(
        self,
        block: &mut Block<WIDTH>,
        candidates: &[K],
        queries: &[K],
    ) -> u64 {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { count_in_block(block, candidates, queries) }
    }
}

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn stack_strips<K: Key>(groups: &[Strips<K>], halves: &mut Vec<K>) {
    halves.reserve(groups.iter().map(Strips::pair_count).sum());
    let mut end = halves.as_mut_ptr().wrapping_add(halves.len());
    for strips in groups {
        for (outer_joints, outer_seams) in strips.outer_vectors() {
            let (outer_joints, outer_seams) = (load(outer_joints), load(outer_seams));
            for &[inner_joint, inner_seam] in strips.inner_keys() {
                let clashes = _mm256_and_si256(outer_joints, splat(inner_joint));
                let peaceful = equal_lanes::<K>(clashes, _mm256_setzero_si256());
                let stacked = _mm256_or_si256(pack(outer_seams, peaceful), splat(inner_seam));
                // SAFETY: a vector was reserved for each turn of this loop.
                end = unsafe { append(end, stacked, peaceful) };
            }
        }
    }
    // SAFETY: `end` is within the reserved space, and all before it is written.
    unsafe { halves.set_len(end.offset_from_unsigned(halves.as_ptr())) };
}

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn select<K: Key>(keys: &[K], mask: K, wanted: K, selected: &mut Vec<K>) {
    selected.clear();
    selected.reserve(keys.len());
    let mut end = selected.as_mut_ptr();
    let vectors = keys.chunks_exact(lanes::<K>());
    let leftovers = vectors.remainder();
    for keys in vectors {
        let keys = load(keys);
        let chosen = equal_lanes::<K>(_mm256_and_si256(keys, splat(mask)), splat(wanted));
        // SAFETY: a vector was reserved for each turn of this loop.
        end = unsafe { append(end, pack(keys, chosen), chosen) };
    }
    for &key in leftovers {
        // SAFETY: a key was reserved for each turn of this loop.
        end = unsafe {
            end.write(key);
            end.add(usize::from(key & mask == wanted))
        };
    }
    // SAFETY: `end` is within the reserved space, and all before it is written.
    unsafe { selected.set_len(end.offset_from_unsigned(selected.as_ptr())) };
}

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn count_in_block<K: Key, const WIDTH: usize>(
    block: &mut Block<WIDTH>,
    candidates: &[K],
    queries: &[K],
) -> u64 {
    block.load(candidates, |upper, lower, shift, mask| swap_bits(upper, lower, shift, mask));
    let matches = |query: K| {
        let mut matches = [splat(u32::MAX); WIDTH];
        for entry in block.look_up(query) {
            for (matches, compatible) in matches.iter_mut().zip(entry) {
                *matches = _mm256_and_si256(*matches, load(&compatible.0));
            }
        }
        matches
    };
    let mut tally = Tally::new();
    let (pairs, odd_query) = queries.as_chunks();
    for &[first, second] in pairs {
        tally.add(matches(first), matches(second));
    }
    if let &[last] = odd_query {
        tally.add(matches(last), [_mm256_setzero_si256(); WIDTH]);
    }
    tally.total()
}

/// Counts set bits by carry-save addition: two bitsets at a time go into
/// `ones`, and only their carries need counting.
struct Tally {
    ones: __m256i,
    carry_counts: __m256i,
}

impl Tally {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new() -> Self {
        Self { ones: _mm256_setzero_si256(), carry_counts: _mm256_setzero_si256() }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn add<const WIDTH: usize>(&mut self, first: [__m256i; WIDTH], second: [__m256i; WIDTH]) {
        let mut by_byte = _mm256_setzero_si256();
        for (&a, &b) in first.iter().zip(&second) {
            let either = _mm256_xor_si256(a, b);
            let carries =
                _mm256_or_si256(_mm256_and_si256(a, b), _mm256_and_si256(either, self.ones));
            self.ones = _mm256_xor_si256(self.ones, either);
            by_byte = _mm256_add_epi8(by_byte, count_ones_by_byte(carries));
        }
        self.carry_counts = _mm256_add_epi64(self.carry_counts, sum_bytes_by_lane(by_byte));
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn total(&self) -> u64 {
        2 * sum(self.carry_counts) + sum(sum_bytes_by_lane(count_ones_by_byte(self.ones)))
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn swap_bits(upper: &mut Bitset, lower: &mut Bitset, shift: usize, mask: u32) {
    let (upper_words, lower_words) = (load(&upper.0), load(&lower.0));
    let shift = splat(shift as u32);
    let difference = _mm256_xor_si256(_mm256_srlv_epi32(upper_words, shift), lower_words);
    let difference = _mm256_and_si256(difference, splat(mask));
    *upper = to_bitset(_mm256_xor_si256(upper_words, _mm256_sllv_epi32(difference, shift)));
    *lower = to_bitset(_mm256_xor_si256(lower_words, difference));
}

fn to_bitset(words: __m256i) -> Bitset {
    // SAFETY: both types are 32 bytes of plain integers.
    unsafe { std::mem::transmute(words) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn count_ones_by_byte(bits: __m256i) -> __m256i {
    let by_nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    let by_nibble = _mm256_broadcastsi128_si256(by_nibble);
    let look_up =
        |bits| _mm256_shuffle_epi8(by_nibble, _mm256_and_si256(bits, _mm256_set1_epi8(15)));
    _mm256_add_epi8(look_up(bits), look_up(_mm256_srli_epi16::<4>(bits)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn sum_bytes_by_lane(bytes: __m256i) -> __m256i {
    _mm256_sad_epu8(bytes, _mm256_setzero_si256())
}

#[inline]
#[target_feature(enable = "avx2")]
fn sum(lanes: __m256i) -> u64 {
    let pair = _mm_add_epi64(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    (_mm_extract_epi64::<0>(pair) + _mm_extract_epi64::<1>(pair)) as u64
}

#[inline]
#[target_feature(enable = "avx2")]
fn load<K: Key>(keys: &[K]) -> __m256i {
    assert_eq!(size_of_val(keys), size_of::<__m256i>());
    // SAFETY: the slice is one vector of plain integers, and any alignment will do.
    unsafe { _mm256_loadu_si256(keys.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat<K: Key>(key: K) -> __m256i {
    match size_of::<K>() {
        4 => _mm256_set1_epi32(key.low_bits() as i32),
        _ => _mm256_set1_epi64x(key.into() as i64),
    }
}

/// A bit for each 32-bit word, so a wide key has two.
#[inline]
#[target_feature(enable = "avx2")]
fn equal_lanes<K: Key>(a: __m256i, b: __m256i) -> usize {
    let equal = match size_of::<K>() {
        4 => _mm256_cmpeq_epi32(a, b),
        _ => _mm256_cmpeq_epi64(a, b),
    };
    _mm256_movemask_ps(_mm256_castsi256_ps(equal)) as usize
}

/// Moves the keys chosen by [`equal_lanes`] to the front.
#[inline]
#[target_feature(enable = "avx2")]
fn pack(keys: __m256i, chosen: usize) -> __m256i {
    _mm256_permutevar8x32_epi32(keys, load(&PACKING_ORDERS[chosen].0))
}

/// Writes packed keys at `end`, and returns the end of the chosen ones.
///
/// # Safety
///
/// There must be room for a whole vector at `end`, and `chosen` must come from [`equal_lanes`].
#[inline]
#[target_feature(enable = "avx2,popcnt")]
unsafe fn append<K: Key>(end: *mut K, packed: __m256i, chosen: usize) -> *mut K {
    // SAFETY: the caller left room for a vector, and no more words than that are chosen.
    unsafe {
        _mm256_storeu_si256(end.cast(), packed);
        end.byte_add(chosen.count_ones() as usize * size_of::<u32>())
    }
}

/// For each choice of words, the permutation that brings them to the front.
static PACKING_ORDERS: [Bitset; 256] = {
    let mut orders = [Bitset([0; 8]); 256];
    let mut chosen = 0;
    while chosen < orders.len() {
        let (mut remaining, mut position) = (chosen, 0);
        while remaining != 0 {
            orders[chosen].0[position] = remaining.trailing_zeros();
            remaining &= remaining - 1;
            position += 1;
        }
        chosen += 1;
    }
    orders
};
