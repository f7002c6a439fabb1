//! The kernel for any processor, which leaves it to the compiler to find vector instructions.

use std::array;

use super::kernel::{Filter, Kernel};
use super::key::Key;

#[derive(Clone, Copy)]
pub(super) struct Portable;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Words([u32; 8]);

impl Words {
    #[inline(always)]
    fn combine(self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        Self(array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl Kernel for Portable {
    type Vector = Words;

    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, words: &[u32]) -> Words {
        Words(words.try_into().expect("one vector of words"))
    }

    #[inline(always)]
    fn splat(self, word: u32) -> Words {
        Words([word; _])
    }

    #[inline(always)]
    fn and(self, a: Words, b: Words) -> Words {
        a.combine(b, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, a: Words, b: Words) -> Words {
        a.combine(b, |a, b| a | b)
    }

    #[inline(always)]
    fn xor(self, a: Words, b: Words) -> Words {
        a.combine(b, |a, b| a ^ b)
    }

    #[inline(always)]
    fn shift_words_left(self, words: Words, places: u32) -> Words {
        Words(words.0.map(|word| word << places))
    }

    #[inline(always)]
    fn shift_words_right(self, words: Words, places: u32) -> Words {
        Words(words.0.map(|word| word >> places))
    }

    #[inline(always)]
    fn count_ones(self, counts: Words, bits: Words) -> Words {
        counts.combine(bits, |count, bits| count + bits.count_ones())
    }

    #[inline(always)]
    fn total(self, counts: Words) -> u64 {
        counts.0.into_iter().map(u64::from).sum()
    }

    #[inline(always)]
    unsafe fn append<K: Key>(
        self,
        mut end: *mut K,
        tested: &[K],
        filter: Filter<K>,
        values: &[K],
        extra_bits: K,
    ) -> *mut K {
        for lane in 0..self.lanes::<K>() {
            // SAFETY: the caller left room for a key from each lane.
            unsafe {
                end.write(values[lane] | extra_bits);
                end = end.add(usize::from(filter.keeps(tested[lane])));
            }
        }
        end
    }
}
