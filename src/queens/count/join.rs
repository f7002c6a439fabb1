//! Counting the disjoint pairs between two lists of keys, by partitioning them into blocks.

use super::block::{self, Block};
use super::kernel::Kernel;
use super::key::Key;

/// Holds the buffers of a join, so that later joins allocate nothing.
pub(super) struct Joiner<K> {
    /// One for each bit of a key, from the lowest.
    partitions: Vec<Partition<K>>,
    blocks: Box<Blocks>,
}

#[derive(Clone)]
struct Partition<K> {
    candidates: Vec<K>,
    queries: Vec<K>,
}

/// A query costs as much as its block is wide, so the narrowest that fits is used.
struct Blocks(Block<1>, Block<2>, Block<3>);

impl<K: Key> Joiner<K> {
    pub(super) fn new(key_bits: u32) -> Self {
        let partition = Partition { candidates: Vec::new(), queries: Vec::new() };
        Self {
            partitions: vec![partition; key_bits as usize],
            blocks: Box::new(Blocks(Block::EMPTY, Block::EMPTY, Block::EMPTY)),
        }
    }

    pub(super) fn count_disjoint_pairs(&mut self, kernel: impl Kernel, a: &[K], b: &[K]) -> u64 {
        // Candidates are tested in bulk, so the longer list fills blocks better.
        let (candidates, queries) = if a.len() > b.len() { (a, b) } else { (b, a) };
        join(kernel, candidates, queries, &mut self.partitions, &mut self.blocks)
    }
}

/// No pair clashes on a bit above those that have a partition left.
///
/// Each level settles the highest open bit. That skips about a quarter of the
/// pairs, and brings keys of any width down to the bits that a block tests.
fn join<K: Key>(
    kernel: impl Kernel,
    candidates: &[K],
    queries: &[K],
    partitions: &mut [Partition<K>],
    blocks: &mut Blocks,
) -> u64 {
    if candidates.is_empty() || queries.is_empty() {
        return 0;
    }
    if partitions.len() <= block::KEY_BITS
        && let Some(count) = blocks.count_if_one_fits(kernel, candidates, queries)
    {
        return count;
    }
    let Some((part, lower)) = partitions.split_last_mut() else {
        return candidates.len() as u64 * queries.len() as u64;
    };
    let bit = K::truncate(1 << lower.len());

    kernel.select(candidates, bit, K::EMPTY, &mut part.candidates);
    let without_bit = join(kernel, &part.candidates, queries, lower, blocks);

    kernel.select(candidates, bit, bit, &mut part.candidates);
    kernel.select(queries, bit, K::EMPTY, &mut part.queries);
    without_bit + join(kernel, &part.candidates, &part.queries, lower, blocks)
}

impl Blocks {
    fn count_if_one_fits<K: Key>(
        &mut self,
        kernel: impl Kernel,
        candidates: &[K],
        queries: &[K],
    ) -> Option<u64> {
        match candidates.len().div_ceil(block::BITSET_LEN) {
            1 => Some(kernel.count_in_block(&mut self.0, candidates, queries)),
            2 => Some(kernel.count_in_block(&mut self.1, candidates, queries)),
            3 => Some(kernel.count_in_block(&mut self.2, candidates, queries)),
            _ => None,
        }
    }
}
