//! Counting the disjoint pairs between two lists of keys, by partitioning them into blocks.

use std::array;

use super::block::{self, Block};
use super::kernel::{Filter, Kernel};
use super::key::Key;

/// Partitioning on this many of the bits that a block sees nearly always makes a list fit.
const CHOSEN_BITS: usize = 6;

/// Holds the buffers of a join, so that later joins allocate nothing.
pub(super) struct Joiner<P: Kernel, K> {
    kernel: P,
    /// First one for each bit that a block cannot see, then those for the chosen bits.
    partitions: Vec<Partition<K>>,
    block: Block<P>,
}

struct Partition<K> {
    bit: usize,
    candidates_without: Vec<K>,
    candidates_with: Vec<K>,
    queries_without: Vec<K>,
}

impl<P: Kernel, K: Key> Joiner<P, K> {
    pub(super) fn new(kernel: P, key_bits: u32) -> Self {
        let unseen_bits = (block::KEY_BITS..key_bits as usize).rev();
        let partitions = unseen_bits.chain(0..CHOSEN_BITS).map(|bit| Partition {
            bit,
            candidates_without: Vec::new(),
            candidates_with: Vec::new(),
            queries_without: Vec::new(),
        });
        Self { kernel, partitions: partitions.collect(), block: Block::new(kernel) }
    }

    /// Makes later joins partition on the bits where the most pairs are likely to clash.
    /// The estimate changes only the speed.
    pub(super) fn expect_clashes(&mut self, likelihood: [u8; block::KEY_BITS]) {
        // With the bit in its low byte, the greatest score also tells which bit has it.
        let mut scores: [u16; block::KEY_BITS] =
            array::from_fn(|bit| u16::from_le_bytes([bit as u8, likelihood[bit]]));
        let first_chosen = self.partitions.len() - CHOSEN_BITS;
        for partition in &mut self.partitions[first_chosen..] {
            let [bit, _] = scores.into_iter().fold(0, u16::max).to_le_bytes();
            partition.bit = bit.into();
            scores[partition.bit] = 0;
        }
    }

    pub(super) fn count_disjoint_pairs(&mut self, a: &[K], b: &[K]) -> u64 {
        // Candidates are tested in bulk, so the longer list fills blocks better.
        let (candidates, queries) = if a.len() > b.len() { (a, b) } else { (b, a) };
        join(self.kernel, candidates, queries, &mut self.partitions, &mut self.block)
    }
}

/// Each level skips the pairs that clash on one bit, which are often a quarter of them.
/// That also brings keys of any width down to the bits that a block sees.
fn join<P: Kernel, K: Key>(
    kernel: P,
    candidates: &[K],
    queries: &[K],
    partitions: &mut [Partition<K>],
    block: &mut Block<P>,
) -> u64 {
    if candidates.is_empty() || queries.is_empty() {
        return 0;
    }
    let block_sees_the_rest = partitions.len() <= CHOSEN_BITS;
    let fits = block_sees_the_rest && candidates.len() <= Block::<P>::CAPACITY;
    if fits || partitions.is_empty() {
        let blocks = candidates.chunks(Block::<P>::CAPACITY);
        return blocks.map(|candidates| block.count_disjoint_pairs(candidates, queries)).sum();
    }
    let (partition, later) = partitions.split_first_mut().expect("a partition is left");
    let Partition { bit, candidates_without, candidates_with, queries_without } = partition;
    let bit = K::truncate(1 << *bit);
    select(kernel, candidates, Filter::without(bit), candidates_without);
    select(kernel, candidates, Filter::with(bit), candidates_with);
    if block_sees_the_rest {
        // The first list meets every query, so any candidate may fill up its last table for free.
        let len = candidates_without.len();
        let spare = len.next_multiple_of(Block::<P>::TABLE_CAPACITY) - len;
        let staying = candidates_with.len().saturating_sub(spare);
        candidates_without.extend_from_slice(&candidates_with[staying..]);
        candidates_with.truncate(staying);
    }
    select(kernel, queries, Filter::without(bit), queries_without);
    join(kernel, candidates_without, queries, later, block)
        + join(kernel, candidates_with, queries_without, later, block)
}

/// Replaces `selected` with the keys that `filter` keeps.
fn select<K: Key>(kernel: impl Kernel, keys: &[K], filter: Filter<K>, selected: &mut Vec<K>) {
    selected.clear();
    selected.reserve(keys.len());
    kernel.run(
        #[inline(always)]
        move || {
            let mut end = selected.as_mut_ptr();
            let vectors = keys.chunks_exact(kernel.lanes::<K>());
            let leftovers = vectors.remainder();
            for keys in vectors {
                // SAFETY: a vector was reserved for each turn of this loop.
                end = unsafe { kernel.append(end, keys, filter, keys, K::EMPTY) };
            }
            for &key in leftovers {
                // SAFETY: a key was reserved for each turn of this loop.
                end = unsafe {
                    end.write(key);
                    end.add(usize::from(filter.keeps(key)))
                };
            }
            // SAFETY: `end` is within the reserved space, and all before it is written.
            unsafe { selected.set_len(end.offset_from_unsigned(selected.as_ptr())) };
        },
    );
}
