//! The edits that may make an input simpler.

use super::cuts::{SizeCut, cut};
use super::mend::mend;
use crate::shape::input::{Address, Part};
use crate::shape::{Input, Item, MAX_VALUES, Role, Shape, Span};
use std::collections::BTreeMap;
use std::ops::Range;

/// Failures need not be monotonic in a number, so this many of its least values are each tried.
const SMALL_STEPS: i64 = 16;

/// One value of an input.
#[derive(Clone)]
pub struct Cell {
    address: Vec<usize>,
    row: usize,
    at: usize,
}

pub enum Move {
    /// Lower a size, and cut that stretch out of all that follows it.
    CutBySize {
        id: usize,
        address: Vec<usize>,
        stretch: Range<usize>,
    },
    /// Cut a stretch out of one row whose length is free.
    CutRow {
        address: Vec<usize>,
        row: usize,
        stretch: Range<usize>,
    },
    /// Cut a stretch out of a repeat whose count is free.
    CutRounds {
        address: Vec<usize>,
        stretch: Range<usize>,
    },
    /// Give these cells, which are equal, one simpler value. Duplicates often fail only as a set.
    Simplify {
        cells: Vec<Cell>,
        value: i64,
        span: Span,
    },
    /// Change all these numbers in the same way, which keeps their order.
    Transform(Vec<Cell>),
    Sort {
        address: Vec<usize>,
    },
}

pub fn moves(shape: &Shape, input: &Input) -> Vec<Move> {
    let mut moves = Vec::new();
    add_round_cuts(&shape.items, input, &[], &mut moves);
    let mut by_value: BTreeMap<i64, (Vec<Cell>, Span)> = BTreeMap::new();
    let (mut free, mut singles, mut sorts) = (Vec::new(), Vec::new(), Vec::new());
    for place in mend(shape, input.clone()).map(|(_, places)| places).unwrap_or_default() {
        let (field, address, row, span) =
            (&shape.fields[place.id], &place.address, place.row, place.span);
        let cell = |at| Cell { address: address.clone(), row, at };
        let simplify = |at| Move::Simplify { cells: vec![cell(at)], value: place.values[at], span };
        if field.is_size() {
            moves.push(simplify(0));
            let size = usize::try_from(place.values[0]).unwrap_or(0).min(MAX_VALUES);
            let cut = |stretch| Move::CutBySize { id: place.id, address: address.clone(), stretch };
            moves.extend(stretches(size).map(cut));
            continue;
        }
        if field.length.as_ref().is_some_and(|length| length.varies()) {
            let cut = |stretch| Move::CutRow { address: address.clone(), row, stretch };
            moves.extend(stretches(place.values.len()).map(cut));
        }
        for (at, value) in place.values.iter().enumerate() {
            singles.push(simplify(at));
            if matches!(field.role, Role::Value) {
                by_value.entry(*value).or_insert((Vec::new(), span)).0.push(cell(at));
                free.push(cell(at));
            }
        }
        if row == 0 && field.length.is_some() {
            sorts.push(Move::Sort { address: address.clone() });
        }
    }
    moves.push(Move::Transform(free));
    let sets = by_value.into_iter().filter(|(_, (cells, _))| cells.len() > 1);
    moves.extend(sets.map(|(value, (cells, span))| Move::Simplify { cells, value, span }));
    moves.extend(singles);
    moves.extend(sorts);
    moves
}

fn add_round_cuts(items: &[Item], input: &Input, outer: &Address, moves: &mut Vec<Move>) {
    for (index, pair) in items.iter().zip(&input.0).enumerate() {
        let (Item::Repeat(repeat), Part::Rounds(rounds)) = pair else { continue };
        if repeat.count.varies() {
            let cut = |stretch| Move::CutRounds { address: [outer, &[index]].concat(), stretch };
            moves.extend(stretches(rounds.len()).map(cut));
        }
        for (number, round) in rounds.iter().enumerate() {
            add_round_cuts(&repeat.body, round, &[outer, &[index, number]].concat(), moves);
        }
    }
}

/// Halves, then quarters, and so on down to single items.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let counts = std::iter::successors(Some(length.div_ceil(2)), |&count| {
        (count > 1).then(|| count.div_ceil(2))
    });
    counts.filter(|&count| count > 0).flat_map(move |count| {
        (0..length).step_by(count).map(move |start| start..length.min(start + count))
    })
}

impl Move {
    /// The results may break the shape, and need mending.
    pub fn apply(&self, shape: &Shape, input: &Input) -> Vec<Input> {
        let edited = |edit: &dyn Fn(&mut Input) -> Option<()>| {
            let mut copy = input.clone();
            edit(&mut copy).map(|()| copy)
        };
        let changed = |cells: &[Cell], change: &dyn Fn(i64) -> i64| {
            edited(&|input| {
                for cell in cells {
                    let value = &mut input.rows(&cell.address)?[cell.row][cell.at];
                    *value = change(*value);
                }
                Some(())
            })
        };
        let results = match self {
            Self::CutBySize { id, address, stretch } => {
                let cuts = SizeCut::all(shape, *id, stretch);
                cuts.iter()
                    .map(|size_cut| edited(&|input| size_cut.apply(input, address)))
                    .collect()
            }
            Self::CutRow { address, row, stretch } => {
                vec![edited(&|input| input.rows(address).map(|rows| cut(&mut rows[*row], stretch)))]
            }
            Self::CutRounds { address, stretch } => {
                vec![edited(&|input| input.rounds(address).map(|rounds| cut(rounds, stretch)))]
            }
            Self::Simplify { cells, value, span } => {
                let simpler = simpler_values(*value, *span);
                simpler.into_iter().map(|simpler| changed(cells, &|_| simpler)).collect()
            }
            Self::Transform(cells) => {
                let changes: [fn(i64) -> i64; 4] =
                    [|_| 0, i64::signum, |value| value / 2, |value| value - value.signum()];
                changes.map(|change| changed(cells, &change)).into()
            }
            Self::Sort { address } => {
                let sort = |row: &mut Vec<i64>| row.sort_by_key(|value| value.unsigned_abs());
                vec![edited(&|input| {
                    input.rows(address).map(|rows| rows.iter_mut().for_each(sort))
                })]
            }
        };
        results.into_iter().flatten().collect()
    }
}

/// The least few, then by halving steps up to just below `value`.
fn simpler_values(value: i64, span: Span) -> Vec<i64> {
    let simplest = span.simplest();
    let distance = value - simplest;
    let least = (0..SMALL_STEPS).filter(|step| step.unsigned_abs() < distance.unsigned_abs());
    let steps = std::iter::successors(Some(distance / 2), |step| Some(step / 2))
        .take_while(|step| *step != 0);
    let mut values: Vec<_> = least.map(|step| simplest + step * distance.signum()).collect();
    values.extend(value.checked_neg().filter(|positive| *positive > 0));
    values.extend(steps.map(|step| value - step));
    values
}
