//! The three innermost loops, and their version for any processor.

use super::block::{Bitset, Block};
use super::key::Key;

/// How many keys fit in one vector.
pub(super) const fn lanes<K>() -> usize {
    size_of::<Bitset>() / size_of::<K>()
}

/// Strips on the same columns, as two lists of equal length.
#[derive(Clone, Copy)]
pub(super) struct Strips<'a, K> {
    pub(super) joint_keys: &'a [K],
    pub(super) seam_keys: &'a [K],
}

pub(super) trait Kernel: Copy + Sync {
    /// Appends the seam key of each inner and outer strip that do not clash at
    /// their joint. Outer strips come in whole vectors.
    fn stack_strips<'a, K: Key + 'a>(
        self,
        inner_and_outer: impl Iterator<Item = (Strips<'a, K>, Strips<'a, K>)>,
        halves: &mut Vec<K>,
    );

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
    fn stack_strips<'a, K: Key + 'a>(
        self,
        inner_and_outer: impl Iterator<Item = (Strips<'a, K>, Strips<'a, K>)>,
        halves: &mut Vec<K>,
    ) {
        for (inner, outer) in inner_and_outer {
            let mut len = halves.len();
            halves.resize(len + inner.seam_keys.len() * outer.seam_keys.len(), K::EMPTY);
            let slots = halves.as_mut_slice();
            for (&inner_joint, &inner_seam) in inner.joint_keys.iter().zip(inner.seam_keys) {
                for (&outer_joint, &outer_seam) in outer.joint_keys.iter().zip(outer.seam_keys) {
                    slots[len] = inner_seam | outer_seam;
                    len += usize::from(inner_joint & outer_joint == K::EMPTY);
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
        block.load(candidates);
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
