//! The few vector operations that the innermost loops are written in.
//!
//! A loop gets a kernel's instructions only if it is inlined into [`Kernel::run`].
//! That is why those loops, and all that they call, are `#[inline(always)]`.

use super::key::Key;

/// The size of the widest kernel's vector.
pub(super) const MAX_VECTOR_BYTES: usize = 64;

/// Keeps the keys for which `key & mask == wanted`.
#[derive(Clone, Copy)]
pub(super) struct Filter<K> {
    pub(super) mask: K,
    pub(super) wanted: K,
}

impl<K: Key> Filter<K> {
    pub(super) fn without(bits: K) -> Self {
        Self { mask: bits, wanted: K::EMPTY }
    }

    pub(super) fn with(bits: K) -> Self {
        Self { mask: bits, wanted: bits }
    }

    #[inline(always)]
    pub(super) fn keeps(self, key: K) -> bool {
        key & self.mask == self.wanted
    }
}

/// A value of this type is proof that the processor has the kernel's instructions.
pub(super) trait Kernel: Copy + Sync {
    type Vector: Copy;

    /// Calls `work`, compiled for this kernel's instructions.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// How many keys fit in one vector.
    #[inline(always)]
    fn lanes<K>(self) -> usize {
        size_of::<Self::Vector>() / size_of::<K>()
    }

    /// `words` must be one vector long.
    fn load(self, words: &[u32]) -> Self::Vector;
    fn splat(self, word: u32) -> Self::Vector;

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_words_left(self, words: Self::Vector, places: u32) -> Self::Vector;
    fn shift_words_right(self, words: Self::Vector, places: u32) -> Self::Vector;

    /// Adds the number of set `bits` to `counts`, which [`Self::total`] reads.
    fn count_ones(self, counts: Self::Vector, bits: Self::Vector) -> Self::Vector;
    fn total(self, counts: Self::Vector) -> u64;

    /// For each of the `tested` keys that `filter` keeps, writes the matching one of
    /// `values`, with `extra_bits` added, from `end` onward. Returns the new end.
    ///
    /// Both slices must be one vector long. There is no branch on each key,
    /// since it could not be predicted.
    ///
    /// # Safety
    ///
    /// There must be room for a whole vector at `end`.
    unsafe fn append<K: Key>(
        self,
        end: *mut K,
        tested: &[K],
        filter: Filter<K>,
        values: &[K],
        extra_bits: K,
    ) -> *mut K;
}

/// The AVX2 kernel, if this processor can run it.
pub(super) fn avx2() -> Option<impl Kernel> {
    cfg_select! {
        target_arch = "x86_64" => super::avx2::Avx2::detect(),
        _ => None::<super::Portable>,
    }
}

/// The AVX-512 kernel, if this processor can run it.
pub(super) fn avx512() -> Option<impl Kernel> {
    cfg_select! {
        target_arch = "x86_64" => super::avx512::Avx512::detect(),
        _ => None::<super::Portable>,
    }
}
