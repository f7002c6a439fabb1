//! Stacking outer strips on inner strips, a vector of them at a time.

use super::kernel::{Filter, Kernel};
use super::key::Key;

/// How many groups ahead strips are fetched into the cache.
const PREFETCH_DISTANCE: usize = 2;

/// Inner and outer strips whose columns together are those of a half.
#[derive(Clone, Copy)]
pub(super) struct Strips<'a, K> {
    /// Each strip's joint key, then its seam key.
    pub(super) inner: &'a [K],
    /// A vector of joint keys, then one of the same strips' seam keys, and so on.
    pub(super) outer: &'a [K],
}

/// Appends the seam key of each inner and outer strip that do not clash at their joint.
pub(super) fn stack_strips<K: Key>(kernel: impl Kernel, groups: &[Strips<K>], halves: &mut Vec<K>) {
    kernel.run(
        #[inline(always)]
        move || {
            let vector_pair = 2 * kernel.lanes::<K>();
            for (index, strips) in groups.iter().enumerate() {
                if let Some(later) = groups.get(index + PREFETCH_DISTANCE) {
                    prefetch(later.inner);
                    prefetch(later.outer);
                }
                // Most groups are small, so loops of a fixed length save many wrong branch guesses.
                for outer in strips.outer.chunks(3 * vector_pair) {
                    match outer.len() / vector_pair {
                        1 => stack_vectors::<K, 1>(kernel, strips.inner, outer, halves),
                        2 => stack_vectors::<K, 2>(kernel, strips.inner, outer, halves),
                        _ => stack_vectors::<K, 3>(kernel, strips.inner, outer, halves),
                    }
                }
            }
        },
    );
}

/// Stacks `WIDTH` vectors of outer strips on every inner strip.
#[inline(always)]
fn stack_vectors<K: Key, const WIDTH: usize>(
    kernel: impl Kernel,
    inner: &[K],
    outer: &[K],
    halves: &mut Vec<K>,
) {
    let lanes = kernel.lanes::<K>();
    let (inner, outer) = (inner.as_chunks().0, &outer[..WIDTH * 2 * lanes]);
    halves.reserve(inner.len() * WIDTH * lanes);
    let mut end = halves.as_mut_ptr().wrapping_add(halves.len());
    for &[inner_joint, inner_seam] in inner {
        let peaceful = Filter::without(inner_joint);
        for vector_pair in outer.chunks_exact(2 * lanes) {
            let (joints, seams) = vector_pair.split_at(lanes);
            // SAFETY: a vector was reserved for each turn of this loop.
            end = unsafe { kernel.append(end, joints, peaceful, seams, inner_seam) };
        }
    }
    // SAFETY: `end` is within the reserved space, and all before it is written.
    unsafe { halves.set_len(end.offset_from_unsigned(halves.as_ptr())) };
}

/// Starts to fetch the first two cache lines of `keys`, where Rust offers a way to.
#[inline(always)]
fn prefetch<K>(keys: &[K]) {
    cfg_select! {
        target_arch = "x86_64" => {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            for offset in [0, 64] {
                let line = keys.as_ptr().wrapping_byte_add(offset);
                // SAFETY: every x86-64 processor has this hint, and it may name any address.
                unsafe { _mm_prefetch::<_MM_HINT_T0>(line.cast()) };
            }
        }
        _ => {
            let _ = keys;
        }
    }
}
