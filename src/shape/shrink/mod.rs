//! Proposes ever simpler valid inputs. The caller says which of them still fail.

mod cuts;
mod mend;
mod moves;

use super::{Input, Shape};
use moves::{Move, moves};

pub struct Shrinker<'a> {
    shape: &'a Shape,
    best: Input,
    moves: Vec<Move>,
    next: usize,
    improved_this_round: bool,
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
        let mended = edited
            .into_iter()
            .filter_map(|input| mend::mend(self.shape, input).map(|(mended, _)| mended));
        let mut simpler: Vec<_> = mended.filter(|input| input.complexity() < complexity).collect();
        simpler.dedup();
        Some(simpler)
    }

    /// `failing` is one of the last candidates.
    pub fn accept(&mut self, failing: Input) {
        let is_shorter = failing.value_count() < self.best.value_count();
        self.moves = moves(self.shape, &failing);
        self.next = if is_shorter { 0 } else { self.next - 1 };
        self.best = failing;
        self.improved_this_round = true;
    }
}
