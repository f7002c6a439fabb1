//! Proposes ever simpler valid inputs. The caller says which of them still fail.

use super::{Chooser, FieldRow, Input, Rows, Shape, Span};
use std::collections::BTreeMap;

/// Failures need not be monotonic in a number, so this many of its least values are each tried.
const SMALL_STEPS: i64 = 16;

pub struct Shrinker<'a> {
    shape: &'a Shape,
    best: Input,
    moves: Vec<Move>,
    next: usize,
    improved_this_round: bool,
}

/// A field, a row, and a place in the row.
type Cell = (usize, usize, usize);

enum Move {
    /// Lower a size, and cut that stretch out of all that follows it.
    CutBySize {
        size: usize,
        start: usize,
        count: usize,
    },
    /// Cut a stretch out of one row whose length is free.
    CutRow {
        field: usize,
        row: usize,
        start: usize,
        count: usize,
    },
    /// Give these cells, which are equal, one simpler value. Duplicates often fail only as a set.
    Simplify(Vec<Cell>),
    /// Change every number in the same way, which keeps their order.
    Transform,
    Sort {
        field: usize,
    },
}

impl<'a> Shrinker<'a> {
    pub fn new(shape: &'a Shape, failing: Input) -> Self {
        Self {
            shape,
            moves: moves(shape, &failing),
            best: failing,
            next: 0,
            improved_this_round: false,
        }
    }

    /// Inputs simpler than the best so far, most promising first; perhaps none this time.
    /// `None` once a whole round of moves has found nothing.
    pub fn candidates(&mut self) -> Option<Vec<Input>> {
        if self.next >= self.moves.len() {
            self.next = 0;
            if !self.improved_this_round {
                return None;
            }
            self.improved_this_round = false;
        }
        let edited = self.moves.get(self.next)?.apply(self.shape, &self.best);
        self.next += 1;
        let complexity = self.best.complexity();
        let mended = edited.into_iter().filter_map(|input| self.shape.build(&mut Mend(input)));
        let mut simpler: Vec<_> = mended.filter(|input| input.complexity() < complexity).collect();
        simpler.dedup();
        Some(simpler)
    }

    /// `failing` is one of the last candidates.
    pub fn accept(&mut self, failing: Input) {
        let is_shorter = failing.complexity().0 < self.best.complexity().0;
        self.moves = moves(self.shape, &failing);
        self.next = if is_shorter { 0 } else { self.next - 1 };
        self.best = failing;
        self.improved_this_round = true;
    }
}

fn moves(shape: &Shape, input: &Input) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut by_value: BTreeMap<i64, Vec<Cell>> = BTreeMap::new();
    let mut singles = Vec::new();
    for (index, (field, rows)) in shape.fields.iter().zip(&input.0).enumerate() {
        if shape.is_size(index) {
            moves.push(Move::Simplify(vec![(index, 0, 0)]));
            let size = usize::try_from(rows[0][0]).unwrap_or(0).min(super::MAX_VALUES);
            moves.extend(stretches(size).map(|(start, count)| Move::CutBySize {
                size: index,
                start,
                count,
            }));
            continue;
        }
        for (row, values) in rows.iter().enumerate() {
            if field.length.as_ref().is_some_and(|length| length.0 != length.1) {
                moves.extend(stretches(values.len()).map(|(start, count)| Move::CutRow {
                    field: index,
                    row,
                    start,
                    count,
                }));
            }
            for (at, value) in values.iter().enumerate() {
                by_value.entry(*value).or_default().push((index, row, at));
                singles.push(Move::Simplify(vec![(index, row, at)]));
            }
        }
    }
    moves.push(Move::Transform);
    moves.extend(by_value.into_values().filter(|cells| cells.len() > 1).map(Move::Simplify));
    moves.extend(singles);
    moves.extend((0..shape.fields.len()).map(|field| Move::Sort { field }));
    moves
}

/// Halves, then quarters, and so on down to single items.
fn stretches(length: usize) -> impl Iterator<Item = (usize, usize)> {
    let counts = std::iter::successors(Some(length.div_ceil(2)), |&count| {
        (count > 1).then(|| count.div_ceil(2))
    });
    counts.filter(|&count| count > 0).flat_map(move |count| {
        (0..length).step_by(count).map(move |start| (start, count.min(length - start)))
    })
}

impl Move {
    /// The results may break the shape, and need mending.
    fn apply(&self, shape: &Shape, input: &Input) -> Vec<Input> {
        let edited = |edit: &dyn Fn(&mut [Rows])| {
            let mut copy = input.clone();
            edit(&mut copy.0);
            copy
        };
        match *self {
            Self::CutBySize { size, start, count } => vec![edited(&|fields| {
                fields[size][0][0] -= count as i64;
                for (field, rows) in shape.fields.iter().zip(fields) {
                    if field.rows_follow(size) {
                        cut(rows, start, count);
                    }
                    if field.length_follows(size) {
                        rows.iter_mut().for_each(|row| cut(row, start, count));
                    }
                }
            })],
            Self::CutRow { field, row, start, count } => {
                vec![edited(&|fields| cut(&mut fields[field][row], start, count))]
            }
            Self::Simplify(ref cells) => {
                let (field, row, at) = cells[0];
                let span = shape.fields[field].values.span(input);
                let simpler = span
                    .map(|span| simpler_values(input.0[field][row][at], span))
                    .unwrap_or_default();
                let set = |value| {
                    edited(&|fields| {
                        cells.iter().for_each(|&(field, row, at)| fields[field][row][at] = value)
                    })
                };
                simpler.into_iter().map(set).collect()
            }
            Self::Transform => {
                let changes: [fn(i64) -> i64; 4] =
                    [|_| 0, i64::signum, |value| value / 2, |value| value - value.signum()];
                let transformed = |change: fn(i64) -> i64| {
                    edited(&|fields| {
                        let free = fields
                            .iter_mut()
                            .enumerate()
                            .filter(|(index, _)| !shape.is_size(*index));
                        free.flat_map(|(_, rows)| rows)
                            .flatten()
                            .for_each(|value| *value = change(*value));
                    })
                };
                changes.map(transformed).into()
            }
            Self::Sort { field } => {
                vec![edited(&|fields| {
                    fields[field]
                        .iter_mut()
                        .for_each(|row| row.sort_by_key(|value| value.unsigned_abs()))
                })]
            }
        }
    }
}

fn cut<T>(items: &mut Vec<T>, start: usize, count: usize) {
    items.drain(start.min(items.len())..(start + count).min(items.len()));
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

/// Keeps what it can of an edited input.
struct Mend(Input);

impl Chooser for Mend {
    fn length(&mut self, FieldRow { index, row, .. }: FieldRow, lengths: Span) -> Option<i64> {
        Some(lengths.clamp(self.0.0[index].get(row).map_or(0, Vec::len) as i64))
    }

    fn row(
        &mut self,
        FieldRow { index, field, row }: FieldRow,
        length: usize,
        values: Span,
    ) -> Option<Vec<i64>> {
        let mut row = self.0.0[index].get_mut(row).map(std::mem::take).unwrap_or_default();
        row.resize(length, 0);
        row.iter_mut().for_each(|value| *value = values.clamp(*value));
        if field.sorted {
            row.sort_unstable();
        }
        Some(row)
    }
}
