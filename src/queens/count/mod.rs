//! Counting every placement, by joining half boards.
//!
//! Cut the board at the seam between its top and bottom halves. Once the
//! columns are split between the two, they can clash only on a diagonal that
//! crosses the seam. So each half is reduced to a *key*, one bit for each such
//! diagonal that it occupies, and two halves make a placement exactly when
//! their keys share no bit. Halves are far fewer than the nodes of a search
//! tree, and pairs of keys can be tested hundreds at a time.
//!
//! 1. [`symmetry`] lists the splits of the columns, one for each set of mirror
//!    images, weighted by how many images it stands for.
//! 2. [`halves`] lists the [`key`]s of a split's halves: it [`stack`]s two
//!    precomputed quarter-board [`strips`] in every way that does not clash. A
//!    bottom half is a top half upside down, so one generator serves both.
//! 3. [`join`] partitions the two lists on the split's busiest diagonals, which
//!    skips the pairs that clash there, until one list fits in a block.
//! 4. [`block`] turns that list into bitsets, so that five look-ups find all of
//!    its keys that suit a key from the other list.
//!
//! Splits are independent, so threads share them out. The innermost loops are
//! written once, in the vector operations of a [`kernel`]: a portable one, one
//! for AVX2 and one for AVX-512.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod block;
mod halves;
mod join;
mod kernel;
mod key;
mod portable;
mod stack;
mod strips;
mod symmetry;
#[cfg(test)]
mod tests;

use std::array;
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::{Parser, value_parser};

use super::Solver;
use super::attacks::Attacks;
use halves::{Halves, ListBuffers};
use join::Joiner;
use kernel::Kernel;
use key::{Key, key_bits, seam_key_bits};
use portable::Portable;
use symmetry::{Family, Split};

const SOLVER: Solver = Solver { name: "nqueens-count", largest_size: 20 };
/// A half needs two rows to be made of two strips.
const SMALLEST_JOINED_SIZE: usize = 4;
/// Smaller boards are done too soon for threads to matter.
const SMALLEST_THREADED_SIZE: usize = 18;
/// Each thread has its own lists of halves, so these also bound the memory.
const MAX_DEFAULT_THREADS: usize = 16;
const MAX_THREADS: i64 = 256;

/// Reads N from stdin and prints how many ways N queens fit on an N×N board
#[derive(Parser)]
#[command(name = SOLVER.name, version)]
struct Options {
    /// Threads to use on large boards [default: the available cores, up to 16]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Do not use AVX2 or AVX-512, even where the processor has them
    #[arg(long)]
    portable: bool,
    /// Do not use AVX-512, even where the processor has it
    #[arg(long)]
    no_avx512: bool,
}

impl Options {
    fn threads_for(&self, size: usize) -> usize {
        if size < SMALLEST_THREADED_SIZE {
            return 1;
        }
        self.threads.map(usize::from).unwrap_or_else(|| {
            thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_DEFAULT_THREADS)
        })
    }
}

/// Prints the number of placements.
pub fn run_count() -> ExitCode {
    let options = Options::parse();
    SOLVER.run(|size| count_placements(size, &options).to_string())
}

fn count_placements(size: usize, options: &Options) -> u64 {
    if size < SMALLEST_JOINED_SIZE {
        return count_by_search(Attacks::none(size));
    }
    let threads = options.threads_for(size);
    if !options.portable {
        if !options.no_avx512
            && let Some(kernel) = kernel::avx512()
        {
            return count_with_narrowest_keys(kernel, size, threads);
        }
        if let Some(kernel) = kernel::avx2() {
            return count_with_narrowest_keys(kernel, size, threads);
        }
    }
    count_with_narrowest_keys(Portable, size, threads)
}

fn count_by_search(row: Attacks) -> u64 {
    if row.board_is_full() {
        return 1;
    }
    row.safe_squares().map(|square| count_by_search(row.below(square))).sum()
}

fn count_with_narrowest_keys(kernel: impl Kernel, size: usize, threads: usize) -> u64 {
    if key_bits(size) <= u32::BITS {
        count_by_join::<u32>(kernel, size, threads)
    } else {
        count_by_join::<u64>(kernel, size, threads)
    }
}

fn count_by_join<K: Key>(kernel: impl Kernel, size: usize, threads: usize) -> u64 {
    symmetry::families(size).iter().map(|family| count_family::<K>(kernel, family, threads)).sum()
}

fn count_family<K: Key>(kernel: impl Kernel, family: &Family, threads: usize) -> u64 {
    let top_halves = Halves::new(kernel, family.size, &family.top_patterns, K::upside_down);
    let bottom_halves = Halves::new(kernel, family.size, &family.bottom_patterns, |key| key);
    let next_split = AtomicUsize::new(0);
    let claim_split = || family.splits.get(next_split.fetch_add(1, Ordering::Relaxed));
    sum_over_threads(threads, || {
        let mut joiner = Joiner::new(kernel, seam_key_bits(family.size));
        let (mut top_buffers, mut bottom_buffers) = (ListBuffers::new(), ListBuffers::new());
        let mut total = 0;
        while let Some(&Split { top_columns, bottom_columns, weight }) = claim_split() {
            let tops = top_halves.list(top_columns, &mut top_buffers);
            let bottoms = bottom_halves.list(bottom_columns, &mut bottom_buffers);
            // A diagonal sees most clashes if both halves have many squares on it.
            let above = top_halves.squares_by_bit(top_columns);
            let below = bottom_halves.squares_by_bit(bottom_columns);
            joiner.expect_clashes(array::from_fn(|bit| above[bit] * below[bit]));
            total += weight * joiner.count_disjoint_pairs(tops, bottoms);
        }
        total
    })
}

/// The caller is one of the threads, and takes over from any that cannot start.
fn sum_over_threads(threads: usize, work: impl Fn() -> u64 + Sync) -> u64 {
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let helpers: Vec<_> = (1..threads).map_while(start).collect();
        let own_share = work();
        let shares = helpers.into_iter().map(|helper| helper.join().expect("a thread panicked"));
        own_share + shares.sum::<u64>()
    })
}
