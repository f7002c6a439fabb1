//! The inputs of a search, in an order that depends only on the seed.

use super::runner::Candidate;
use crate::shape::{Input, MAX_VALUES, Random, Shape};
use anyhow::Result;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// Of a listed space, this many go simplest first. The rest are shuffled, in case time runs out.
const IN_ORDER: usize = 500;
/// Drawing ends after this many repeats in a row.
const MOST_REPEATS: u64 = 1000;

pub enum Inputs<'a> {
    Listed { shape: &'a Shape, left: std::vec::IntoIter<Input>, total: usize },
    Drawn { shape: &'a Shape, random: Random, drawn: u64, seen: HashSet<u64> },
    Generated { next_seed: u64 },
}

impl<'a> Inputs<'a> {
    pub fn of_shape(shape: &'a Shape, seed: u64) -> Result<Self> {
        let mut random = Random::new(seed);
        Ok(match shape.all_inputs() {
            Some(mut all) if !all.is_empty() => {
                random.shuffle(all.get_mut(IN_ORDER..).unwrap_or_default());
                Self::Listed { shape, total: all.len(), left: all.into_iter() }
            }
            None if Random::new(seed).input(shape, 0).is_some() => {
                Self::Drawn { shape, random, drawn: 0, seen: HashSet::new() }
            }
            _ => fail!(
                "the shape allows no input of at most {MAX_VALUES} values; look for a range that is empty, or too narrow for `distinct`",
                "이 shape로는 값이 {MAX_VALUES}개 이하인 입력을 만들 수 없습니다. 비어 있는 범위나, `distinct`에 비해 너무 좁은 범위가 없는지 확인하세요"
            ),
        })
    }

    pub fn of_generator(seed: u64) -> Self {
        Self::Generated { next_seed: seed }
    }

    /// How many valid inputs there are, if they are all listed.
    pub fn space(&self) -> Option<usize> {
        match self {
            Self::Listed { total, .. } => Some(*total),
            _ => None,
        }
    }

    /// Whether the first `count` inputs were the simplest that there are.
    pub fn is_in_order(&self, count: usize) -> bool {
        self.space().is_some() && count <= IN_ORDER
    }
}

impl Iterator for Inputs<'_> {
    type Item = Candidate;

    fn next(&mut self) -> Option<Candidate> {
        let text = match self {
            Self::Listed { shape, left, .. } => shape.render(&left.next()?),
            Self::Drawn { shape, random, drawn, seen } => {
                let fresh = random.retry(MOST_REPEATS, |random, _| {
                    *drawn += 1;
                    match random.input(shape, *drawn - 1) {
                        Some(input) => seen.insert(fingerprint(&input)).then_some(Some(input)),
                        None => Some(None),
                    }
                });
                shape.render(&fresh.flatten()?)
            }
            Self::Generated { next_seed } => {
                return Some(Candidate::Seed(std::mem::replace(
                    next_seed,
                    next_seed.wrapping_add(1),
                )));
            }
        };
        Some(Candidate::Text(text.into()))
    }
}

pub fn fingerprint(input: &Input) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(input)
}
