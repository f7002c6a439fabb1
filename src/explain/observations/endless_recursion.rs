//! A recursion that never reaches its base case, seen in a trace.

use crate::base::escape;
use crate::base::units::grouped;
use crate::explain::{FailingInput, Finding, Kind};
use crate::trace::{Call, Recording};

/// Python stops at 1,000.
const LEAST_DEPTH: u64 = 900;
const CALLS_SHOWN: usize = 4;

pub fn finding(recording: &Recording, failing: &FailingInput) -> Option<Finding> {
    let path = deepest_path(recording);
    let depth = recording.totals.max_depth;
    if depth < LEAST_DEPTH || path.len() < CALLS_SHOWN || recording.failure.is_none() {
        return None;
    }

    let signatures = |calls: &[&Call]| {
        let shown: Vec<_> =
            calls.iter().map(|call| escape::clip(&recording.signature(call), 40)).collect();
        shown.join(" → ")
    };
    let (shown, evidence) = match first_cycle(&path) {
        Some(cycle) => {
            let calls = if cycle.len() > CALLS_SHOWN + 1 {
                format!(
                    "{} → … → {}",
                    signatures(&cycle[..CALLS_SHOWN - 1]),
                    signatures(&cycle[cycle.len() - 1..])
                )
            } else {
                signatures(cycle)
            };
            let evidence = text!(
                "It comes back to the same call, with the same values: {calls} → …",
                "같은 값으로 같은 호출이 되풀이됩니다: {calls} → …"
            );
            (cycle, evidence)
        }
        None if failing
            .text
            .as_deref()
            .is_some_and(|input| depth > 4 * deepest_plausible(input)) =>
        {
            let (calls, last) =
                (signatures(&path[..CALLS_SHOWN]), signatures(&path[path.len() - 1..]));
            let depth = grouped(depth);
            let evidence = text!(
                "On this small input it went at least {depth} calls deep: {calls} → … → {last} → …",
                "이 작은 입력에서 호출이 {depth}단계 넘게 깊어졌습니다: {calls} → … → {last} → …"
            );
            (&path[..], evidence)
        }
        None => return None,
    };
    let line = shown.last().and_then(|call| call.entry.line);
    let message = text!(
        "This call is made again and again, and never reaches a base case. Check that there is one that returns, and that each call moves toward it.",
        "이 호출이 종료 조건에 닿지 못하고 계속 이어집니다. return하는 종료 조건이 있는지, 호출할 때마다 거기에 가까워지는지 확인하세요."
    );
    Some(Finding { kind: Kind::EndlessRecursion, line, message, evidence, patch: None })
}

/// From the first call down to the deepest recorded one that did not return.
fn deepest_path(recording: &Recording) -> Vec<&Call> {
    let is_unfinished = |call: &&Call| call.exit.as_ref().is_none_or(|exit| exit.has_thrown);
    let deepest = recording.calls.iter().filter(is_unfinished).max_by_key(|call| call.depth);
    let mut path: Vec<_> =
        std::iter::successors(deepest, |call| Some(&recording.calls[call.parent?])).collect();
    path.reverse();
    path
}

/// From a call to the next below it that starts in the same state, as far as all of that can be seen.
fn first_cycle<'a>(path: &'a [&'a Call]) -> Option<&'a [&'a Call]> {
    let are_alike = |a: &Call, b: &Call| {
        a.function == b.function
            && a.entry.arguments == b.entry.arguments
            && a.entry.shared == b.entry.shared
    };
    let start = &path[..path.len().min(500)];
    let (from, to) = (1..start.len()).find_map(|to| {
        Some((start[..to].iter().position(|call| are_alike(call, start[to]))?, to))
    })?;
    // State that is out of view, such as input still to be read, would end the repetition somewhere.
    let repeats_to_the_end = (to..path.len()).all(|at| are_alike(path[at], path[at - (to - from)]));
    let is_seen_whole = path[from]
        .entry
        .arguments
        .iter()
        .chain(&path[from].entry.shared)
        .all(|variable| !variable.value.is_cut() && !variable.value.is_unknown());
    (repeats_to_the_end && is_seen_whole && !path[from].entry.arguments.is_empty())
        .then(|| &path[from..=to])
}

/// A right recursion may go as deep as the input is long, or as a grid whose sides it gives.
fn deepest_plausible(input: &str) -> u64 {
    let mut numbers: Vec<_> = input
        .split_whitespace()
        .filter_map(|word| word.parse::<i64>().ok())
        .map(i64::unsigned_abs)
        .collect();
    numbers.sort_unstable();
    let largest = numbers.last().copied().unwrap_or(0);
    largest.saturating_mul(largest).min(u64::MAX / 8).max(input.len() as u64)
}
