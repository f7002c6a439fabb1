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
    fn stack_strips<'a, K: Key + 'a>(
        self,
        inner_and_outer: impl Iterator<Item = (Strips<'a, K>, Strips<'a, K>)>,
        halves: &mut Vec<K>,
    ) {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { stack_strips(inner_and_outer, halves) }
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
fn stack_strips<'a, K: Key + 'a>(
    inner_and_outer: impl Iterator<Item = (Strips<'a, K>, Strips<'a, K>)>,
    halves: &mut Vec<K>,
) {
    for (inner, outer) in inner_and_outer {
        halves.reserve(inner.seam_keys.len() * outer.seam_keys.len());
        let mut end = halves.as_mut_ptr_range().end;
        let outer_joints = outer.joint_keys.chunks_exact(lanes::<K>());
        let outer_seams = outer.seam_keys.chunks_exact(lanes::<K>());
        for (outer_joints, outer_seams) in outer_joints.zip(outer_seams) {
            let (outer_joints, outer_seams) = (load(outer_joints), load(outer_seams));
            for (&inner_joint, &inner_seam) in inner.joint_keys.iter().zip(inner.seam_keys) {
                let clashes = _mm256_and_si256(outer_joints, splat(inner_joint));
                let peaceful = equal_lanes::<K>(clashes, _mm256_setzero_si256());
                let stacked = _mm256_or_si256(outer_seams, splat(inner_seam));
                // SAFETY: a vector was reserved for each turn of this loop.
                end = unsafe { store_chosen(end, stacked, peaceful) };
            }
        }
        // SAFETY: `end` is within the reserved space, and all before it is written.
        unsafe { halves.set_len(end.offset_from_unsigned(halves.as_ptr())) };
    }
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
        end = unsafe { store_chosen(end, keys, chosen) };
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
    block.load(candidates);
    let matches = |query: K| {
        let [first, rest @ ..] = block.look_up(query);
        let mut matches = [_mm256_setzero_si256(); WIDTH];
        for (slot, matches) in matches.iter_mut().enumerate() {
            *matches = load(&first[slot].0);
            for other in rest {
                *matches = _mm256_and_si256(*matches, load(&other[slot].0));
            }
        }
        matches
    };
    // Carry-save addition: two bitsets go into `ones`, and only their carries are counted.
    let mut ones = _mm256_setzero_si256();
    let mut twos = _mm256_setzero_si256();
    let (pairs, odd_query) = queries.as_chunks();
    for &[first, second] in pairs {
        for (a, b) in matches(first).into_iter().zip(matches(second)) {
            let either = _mm256_xor_si256(a, b);
            let carries = _mm256_or_si256(_mm256_and_si256(a, b), _mm256_and_si256(either, ones));
            ones = _mm256_xor_si256(ones, either);
            twos = _mm256_add_epi64(twos, count_ones(carries));
        }
    }
    let mut totals = _mm256_add_epi64(_mm256_add_epi64(twos, twos), count_ones(ones));
    for &query in odd_query {
        for set in matches(query) {
            totals = _mm256_add_epi64(totals, count_ones(set));
        }
    }
    sum(totals)
}

/// The set bits in each 64-bit lane, looked up a nibble at a time.
#[inline]
#[target_feature(enable = "avx2")]
fn count_ones(bits: __m256i) -> __m256i {
    let by_nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    let by_nibble = _mm256_broadcastsi128_si256(by_nibble);
    let look_up =
        |bits| _mm256_shuffle_epi8(by_nibble, _mm256_and_si256(bits, _mm256_set1_epi8(15)));
    let by_byte = _mm256_add_epi8(look_up(bits), look_up(_mm256_srli_epi16::<4>(bits)));
    _mm256_sad_epu8(by_byte, _mm256_setzero_si256())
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
fn equal_lanes<K: Key>(a: __m256i, b: __m256i) -> u8 {
    let equal = match size_of::<K>() {
        4 => _mm256_cmpeq_epi32(a, b),
        _ => _mm256_cmpeq_epi64(a, b),
    };
    _mm256_movemask_ps(_mm256_castsi256_ps(equal)) as u8
}

/// Packs the keys chosen by [`equal_lanes`] at `end`, and returns their new end.
///
/// # Safety
///
/// There must be room for a whole vector at `end`.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
unsafe fn store_chosen<K: Key>(end: *mut K, keys: __m256i, chosen: u8) -> *mut K {
    let packed = _mm256_permutevar8x32_epi32(keys, load(&PACKING_ORDERS[usize::from(chosen)].0));
    // SAFETY: the caller left room for a vector, and the chosen words are at most that.
    unsafe {
        _mm256_storeu_si256(end.cast(), packed);
        end.byte_add(u32::from(chosen).count_ones() as usize * size_of::<u32>())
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
