//! The kernel for x86-64 processors with AVX2 and BMI2.

use std::arch::x86_64::*;

use super::kernel::{Filter, Kernel};
use super::key::Key;

/// Proof that the processor has the features that [`run`] enables.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Self(()))
    }

    #[inline(always)]
    fn load_keys<K: Key>(self, keys: &[K]) -> __m256i {
        assert_eq!(keys.len(), self.lanes::<K>());
        // SAFETY: the slice is one vector of plain integers, and any alignment will do.
        unsafe { _mm256_loadu_si256(keys.as_ptr().cast()) }
    }

    #[inline(always)]
    fn splat_key<K: Key>(self, key: K) -> __m256i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe {
            match size_of::<K>() {
                4 => _mm256_set1_epi32(key.low_bits() as i32),
                _ => _mm256_set1_epi64x(key.into() as i64),
            }
        }
    }
}

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn run<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Kernel for Avx2 {
    type Vector = __m256i;

    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { run(work) }
    }

    #[inline(always)]
    fn load(self, words: &[u32]) -> __m256i {
        self.load_keys(words)
    }

    #[inline(always)]
    fn splat(self, word: u32) -> __m256i {
        self.splat_key(word)
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    fn shift_words_left(self, words: __m256i, places: u32) -> __m256i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm256_sllv_epi32(words, self.splat(places)) }
    }

    #[inline(always)]
    fn shift_words_right(self, words: __m256i, places: u32) -> __m256i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm256_srlv_epi32(words, self.splat(places)) }
    }

    #[inline(always)]
    fn count_ones(self, counts: __m256i, bits: __m256i) -> __m256i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe {
            let by_nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let by_nibble = _mm256_broadcastsi128_si256(by_nibble);
            let nibbles = self.splat(0x0f0f_0f0f);
            let low = _mm256_shuffle_epi8(by_nibble, self.and(bits, nibbles));
            let high = self.and(self.shift_words_right(bits, 4), nibbles);
            let by_byte = _mm256_add_epi8(low, _mm256_shuffle_epi8(by_nibble, high));
            _mm256_add_epi64(counts, _mm256_sad_epu8(by_byte, self.splat(0)))
        }
    }

    #[inline(always)]
    fn total(self, counts: __m256i) -> u64 {
        // SAFETY: both types are 32 bytes of plain integers.
        unsafe { std::mem::transmute::<__m256i, [u64; 4]>(counts) }.iter().sum()
    }

    #[inline(always)]
    unsafe fn append<K: Key>(
        self,
        end: *mut K,
        tested: &[K],
        filter: Filter<K>,
        values: &[K],
        extra_bits: K,
    ) -> *mut K {
        let masked = self.and(self.load_keys(tested), self.splat_key(filter.mask));
        let (wanted, values) = (self.splat_key(filter.wanted), self.load_keys(values));
        // SAFETY: the features were detected, and the caller left room for a vector.
        unsafe {
            let kept = match size_of::<K>() {
                4 => _mm256_cmpeq_epi32(masked, wanted),
                _ => _mm256_cmpeq_epi64(masked, wanted),
            };
            // A bit for each 32-bit word, so a wide key has two.
            let kept_words = _mm256_movemask_ps(_mm256_castsi256_ps(kept)) as usize;
            let order = self.load(&PACKING_ORDERS.0[kept_words]);
            let packed = _mm256_permutevar8x32_epi32(values, order);
            _mm256_storeu_si256(end.cast(), self.or(packed, self.splat_key(extra_bits)));
            end.byte_add(kept_words.count_ones() as usize * size_of::<u32>())
        }
    }
}

/// For each choice of words, the permutation that brings them to the front.
#[repr(align(32))]
struct PackingOrders([[u32; 8]; 256]);

static PACKING_ORDERS: PackingOrders = {
    let mut orders = [[0; 8]; 256];
    let mut chosen = 0;
    while chosen < orders.len() {
        let (mut remaining, mut position) = (chosen, 0);
        while remaining != 0 {
            orders[chosen][position] = remaining.trailing_zeros();
            remaining &= remaining - 1;
            position += 1;
        }
        chosen += 1;
    }
    PackingOrders(orders)
};
