//! The three innermost loops, and their version for any processor.

use super::block::{Bitset, Block};
use super::key::Key;

/// How many keys fit in one vector.
pub(super) const fn lanes<K>() -> usize {
    size_of::<Bitset>() / size_of::<K>()
}

/// Inner and outer strips whose columns together are those of a half.
pub(super) struct Strips<'a, K> {
    /// Each strip's joint key, then its seam key.
    pub(super) inner: &'a [K],
    /// A vector of joint keys, then one of the same strips' seam keys, and so on.
    pub(super) outer: &'a [K],
}

impl<K> Strips<'_, K> {
    pub(super) fn inner_keys(&self) -> &[[K; 2]] {
        self.inner.as_chunks().0
    }

    pub(super) fn outer_vectors(&self) -> impl Iterator<Item = (&[K], &[K])> {
        self.outer.chunks_exact(2 * lanes::<K>()).map(|keys| keys.split_at(lanes::<K>()))
    }

    pub(super) fn pair_count(&self) -> usize {
        (self.inner.len() / 2) * (self.outer.len() / 2)
    }
}

pub(super) trait Kernel: Copy + Sync {
    /// Appends the seam key of each inner and outer strip that do not clash at
    /// their joint.
    fn stack_strips<K: Key>(self, groups: &[Strips<K>], halves: &mut Vec<K>);

    /// Replaces `selected` with the keys for which `key & mask == wanted`.
    fn select<K: Key>(self, keys: &[K], mask: K, wanted: K, selected: &mut Vec<K>);

    /// Loads `block` and counts the pairs that share none of the bits it sees.
    fn count_in_block<K: Key, const WIDTH: usize>(
        self,
        block: &mut Block<WIDTH>,
        candidates: &[K],
        queries: &[K],
    ) -> u64;
}

/// The vector kernel, if this processor can run one.
pub(super) fn vector() -> Option<impl Kernel> {
    cfg_select! {
        target_arch = "x86_64" => super::avx2::Avx2::detect(),
        _ => None::<Portable>,
    }
}

/// Filters by storing every key and advancing past the wanted ones, since a
/// branch on each could not be predicted.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    fn stack_strips<K: Key>(self, groups: &[Strips<K>], halves: &mut Vec<K>) {
        for strips in groups {
            let mut len = halves.len();
            halves.resize(len + strips.pair_count(), K::EMPTY);
            let slots = halves.as_mut_slice();
            for (outer_joints, outer_seams) in strips.outer_vectors() {
                for &[inner_joint, inner_seam] in strips.inner_keys() {
                    for (&outer_joint, &outer_seam) in outer_joints.iter().zip(outer_seams) {
                        slots[len] = inner_seam | outer_seam;
                        len += usize::from(inner_joint & outer_joint == K::EMPTY);
                    }
                }
            }
            halves.truncate(len);
        }
    }

    fn select<K: Key>(self, keys: &[K], mask: K, wanted: K, selected: &mut Vec<K>) {
        selected.resize(keys.len(), K::EMPTY);
        let slots = selected.as_mut_slice();
        let mut len = 0;
        for &key in keys {
            slots[len] = key;
            len += usize::from(key & mask == wanted);
        }
        selected.truncate(len);
    }

    fn count_in_block<K: Key, const WIDTH: usize>(
        self,
        block: &mut Block<WIDTH>,
        candidates: &[K],
        queries: &[K],
    ) -> u64 {
        block.load(candidates, |upper, lower, shift, mask| {
            for (upper, lower) in upper.0.iter_mut().zip(&mut lower.0) {
                let difference = (*upper >> shift ^ *lower) & mask;
                *upper ^= difference << shift;
                *lower ^= difference;
            }
        });
        let mut total = 0;
        for &query in queries {
            let [first, rest @ ..] = block.look_up(query);
            for slot in 0..WIDTH {
                let matches = rest.iter().fold(first[slot], |set, other| set.and(other[slot]));
                total += u64::from(matches.0.iter().map(|word| word.count_ones()).sum::<u32>());
            }
        }
        total
    }
}
