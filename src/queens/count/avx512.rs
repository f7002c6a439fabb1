//! The kernel for x86-64 processors with AVX-512 and its instruction for counting bits.

use std::arch::x86_64::*;

use super::kernel::{Filter, Kernel};
use super::key::Key;

/// Proof that the processor has the features that [`run`] enables.
#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Self(()))
    }

    #[inline(always)]
    fn load_keys<K: Key>(self, keys: &[K]) -> __m512i {
        assert_eq!(keys.len(), self.lanes::<K>());
        // SAFETY: the slice is one vector of plain integers, and any alignment will do.
        unsafe { _mm512_loadu_si512(keys.as_ptr().cast()) }
    }

    #[inline(always)]
    fn splat_key<K: Key>(self, key: K) -> __m512i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe {
            match size_of::<K>() {
                4 => _mm512_set1_epi32(key.low_bits() as i32),
                _ => _mm512_set1_epi64(key.into() as i64),
            }
        }
    }
}

#[target_feature(enable = "avx512f,avx512vpopcntdq,bmi2,popcnt")]
fn run<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Kernel for Avx512 {
    type Vector = __m512i;

    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { run(work) }
    }

    #[inline(always)]
    fn load(self, words: &[u32]) -> __m512i {
        self.load_keys(words)
    }

    #[inline(always)]
    fn splat(self, word: u32) -> __m512i {
        self.splat_key(word)
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm512_xor_si512(a, b) }
    }

    #[inline(always)]
    fn shift_words_left(self, words: __m512i, places: u32) -> __m512i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm512_sllv_epi32(words, self.splat(places)) }
    }

    #[inline(always)]
    fn shift_words_right(self, words: __m512i, places: u32) -> __m512i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm512_srlv_epi32(words, self.splat(places)) }
    }

    #[inline(always)]
    fn count_ones(self, counts: __m512i, bits: __m512i) -> __m512i {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm512_add_epi64(counts, _mm512_popcnt_epi64(bits)) }
    }

    #[inline(always)]
    fn total(self, counts: __m512i) -> u64 {
        // SAFETY: `self` exists only where the features were detected.
        unsafe { _mm512_reduce_add_epi64(counts) as u64 }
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
            let (packed, kept_count) = if size_of::<K>() == 4 {
                let kept = _mm512_cmpeq_epi32_mask(masked, wanted);
                (_mm512_mask_compress_epi32(values, kept, values), kept.count_ones())
            } else {
                let kept = _mm512_cmpeq_epi64_mask(masked, wanted);
                (_mm512_mask_compress_epi64(values, kept, values), kept.count_ones())
            };
            _mm512_storeu_si512(end.cast(), self.or(packed, self.splat_key(extra_bits)));
            end.add(kept_count as usize)
        }
    }
}
