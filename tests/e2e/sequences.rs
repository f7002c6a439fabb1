//! The twelve sequence problems, solved with no search: list all N^M tuples of indices, keep
//! those that obey the rules, then sort them and drop the repeats.

use crate::support::in_checkout;
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

#[derive(Clone, Copy)]
enum Pool {
    OneToN,
    Given,
}

/// Whether a tuple of indices into a pool is allowed.
type Rule = fn(&[usize], &[u32]) -> bool;

const PROBLEMS: [(&str, Pool, &[Rule]); 12] = [
    ("sequences-1", Pool::OneToN, &[no_reuse]),
    ("sequences-2", Pool::OneToN, &[ascending]),
    ("sequences-3", Pool::OneToN, &[]),
    ("sequences-4", Pool::OneToN, &[non_decreasing]),
    ("sequences-5", Pool::Given, &[no_reuse]),
    ("sequences-6", Pool::Given, &[ascending]),
    ("sequences-7", Pool::Given, &[]),
    ("sequences-8", Pool::Given, &[non_decreasing]),
    ("sequences-9", Pool::Given, &[no_reuse]),
    ("sequences-10", Pool::Given, &[no_reuse, non_decreasing]),
    ("sequences-11", Pool::Given, &[]),
    ("sequences-12", Pool::Given, &[non_decreasing]),
];

fn no_reuse(tuple: &[usize], _: &[u32]) -> bool {
    tuple.iter().fold(0u32, |seen, index| seen | 1 << index).count_ones() as usize == tuple.len()
}

fn ascending(tuple: &[usize], pool: &[u32]) -> bool {
    tuple.windows(2).all(|pair| pool[pair[0]] < pool[pair[1]])
}

fn non_decreasing(tuple: &[usize], pool: &[u32]) -> bool {
    tuple.windows(2).all(|pair| pool[pair[0]] <= pool[pair[1]])
}

/// Counts up in base `n`, unless this is the last tuple.
fn advance(tuple: &mut [usize], n: usize) -> bool {
    for index in tuple.iter_mut().rev() {
        *index += 1;
        if *index < n {
            return true;
        }
        *index = 0;
    }
    false
}

fn solve(input: &str, pool: Pool, rules: &[Rule]) -> String {
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let pool = match pool {
        Pool::OneToN => (1..=numbers[0]).collect(),
        Pool::Given => numbers[2..].to_vec(),
    };
    let mut tuple = vec![0; numbers[1] as usize];
    let mut sequence = Vec::new();
    let mut sequences = BTreeSet::new();
    loop {
        if rules.iter().all(|rule| rule(&tuple, &pool)) {
            sequence.clear();
            sequence.extend(tuple.iter().map(|&index| pool[index]));
            // Equal values give millions of repeats, which are not worth a copy each.
            if !sequences.contains(&sequence) {
                sequences.insert(sequence.clone());
            }
        }
        if !advance(&mut tuple, pool.len()) {
            break;
        }
    }
    let mut output = String::new();
    for sequence in sequences {
        for (position, value) in sequence.iter().enumerate() {
            let end = if position + 1 == sequence.len() { '\n' } else { ' ' };
            write!(output, "{value}{end}").unwrap();
        }
    }
    output
}

fn is_expected(case: &Path, output: &str) -> bool {
    if let Ok(expected) = fs::read_to_string(case.with_extension("out")) {
        return output == expected;
    }
    let pinned = fs::read_to_string(case.with_extension("out.sha256")).unwrap();
    let hash: String = Sha256::digest(output).iter().map(|byte| format!("{byte:02x}")).collect();
    hash == pinned.trim()
}

#[test]
fn every_sequence_case_agrees_with_brute_force() {
    for (slug, pool, rules) in PROBLEMS {
        let cases: Vec<_> = WalkDir::new(in_checkout("cases").join(slug))
            .into_iter()
            .map(|entry| entry.unwrap().into_path())
            .filter(|path| path.extension().is_some_and(|extension| extension == "in"))
            .collect();
        assert!(!cases.is_empty(), "{slug} has no cases");
        for case in cases {
            let output = solve(&fs::read_to_string(&case).unwrap(), pool, rules);
            assert!(is_expected(&case, &output), "the model disagrees on {}", case.display());
        }
    }
}
