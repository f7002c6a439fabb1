//! Work shared out over threads, with results in order.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

/// Calls `work` once for each lane, all at once. The first lane uses the calling thread.
pub fn each<L: Send, R: Send>(
    lanes: impl IntoIterator<Item = L>,
    work: impl Fn(L) -> R + Sync,
) -> Vec<R> {
    thread::scope(|scope| {
        let mut lanes = lanes.into_iter();
        let first = lanes.next();
        let others: Vec<_> = lanes.map(|lane| scope.spawn(|| work(lane))).collect();
        let first = first.map(&work);
        let others = others.into_iter().map(joined);
        first.into_iter().chain(others).collect()
    })
}

pub fn both<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        (first(), joined(second))
    })
}

pub fn joined<R>(thread: thread::ScopedJoinHandle<R>) -> R {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

pub fn map<T: Sync, R: Send>(items: &[T], jobs: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let claimed = || {
        let index = next.fetch_add(1, Relaxed);
        (index < items.len()).then_some(index)
    };
    let lanes = each(0..jobs.min(items.len()), |_| {
        std::iter::from_fn(claimed).map(|index| (index, work(&items[index]))).collect::<Vec<_>>()
    });
    in_order(lanes)
}

/// Merges the numbered results of several lanes.
pub fn in_order<R>(lanes: impl IntoIterator<Item = Vec<(usize, R)>>) -> Vec<R> {
    let mut numbered: Vec<_> = lanes.into_iter().flatten().collect();
    numbered.sort_by_key(|(index, _)| *index);
    numbered.into_iter().map(|(_, result)| result).collect()
}
