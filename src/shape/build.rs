//! Walks a shape in order, and asks a [`Chooser`] for each length and row.
//! Drawing at random, listing a whole space, reading a text and mending a shrunk input are all choosers.

use super::graph::{Edge, EdgeSet, SizedGraph};
use super::input::{Address, Part, Rows};
use super::{Field, Input, Item, MAX_VALUES, Repeat, Shape, Span};
use crate::base::text::Text;

/// Which row of which field is being chosen.
#[derive(Clone, Copy)]
pub struct FieldRow<'a> {
    pub id: usize,
    pub field: &'a Field,
    pub address: &'a Address,
    pub row: usize,
    /// In a repeated row of values, the share of those rows that came before.
    pub progress: Option<f64>,
}

/// `None` gives the input up.
pub trait Chooser {
    fn length(&mut self, place: FieldRow, lengths: Span) -> Option<i64>;
    fn row(&mut self, place: FieldRow, length: usize, values: Span) -> Option<Vec<i64>>;
    fn rounds(&mut self, repeat: &Repeat, address: &Address, counts: Span) -> Option<i64>;

    /// All edges at once. Without this plan, their ends are asked for like any other number.
    fn plan_edges(&mut self, _: &Address, _: SizedGraph) -> Option<Vec<Edge>> {
        None
    }

    /// How often an innermost round may be chosen, until it is valid.
    fn attempts(&self) -> usize {
        1
    }

    /// Lets a varying number of rounds end before the chosen count.
    fn has_run_out(&mut self, _: &Repeat) -> bool {
        false
    }

    fn fixed_line(&mut self, _: &str) -> Option<()> {
        Some(())
    }

    /// Hears why the input is given up.
    fn refused(&mut self, _: Text) {}
}

impl Shape {
    /// `None` also when the choices so far leave a later field no value.
    pub(super) fn build(&self, chooser: &mut impl Chooser) -> Option<Input> {
        let numbers = vec![0; self.fields.len()];
        Builder {
            shape: self,
            chooser,
            numbers,
            address: Vec::new(),
            progress: None,
            room: MAX_VALUES,
        }
        .items(&self.items, &[])
    }
}

struct Builder<'a, C> {
    shape: &'a Shape,
    chooser: &'a mut C,
    /// The latest value of each field that is a single number.
    numbers: Vec<i64>,
    address: Vec<usize>,
    progress: Option<f64>,
    /// How many more values the input may hold.
    room: usize,
}

impl<C: Chooser> Builder<'_, C> {
    /// The first items take the `planned` numbers.
    fn items(&mut self, items: &[Item], planned: &[i64]) -> Option<Input> {
        let mut parts = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            self.address.push(index);
            parts.push(match (item, planned.get(index)) {
                (_, Some(&number)) => {
                    self.take_room(1)?;
                    Part::Rows(vec![vec![number]])
                }
                (Item::Field(id), _) => Part::Rows(self.field(*id)?),
                (Item::Repeat(repeat), _) => Part::Rounds(self.repeat(repeat)?),
                (Item::FixedLine(line), _) => {
                    self.take_room(line.len())?;
                    self.chooser.fixed_line(line)?;
                    Part::Rows(Vec::new())
                }
            });
            self.address.pop();
        }
        Some(Input(parts))
    }

    fn field(&mut self, id: usize) -> Option<Rows> {
        let field = &self.shape.fields[id];
        let count = field.rows.as_ref().map_or(Some(1), |rows| rows.value(&self.numbers))?;
        let count = usize::try_from(count).ok()?;
        if count == 0 {
            self.take_room(1)?;
        }
        let mut rows = Vec::with_capacity(count.min(self.room));
        for row in 0..count {
            let place =
                FieldRow { id, field, address: &self.address, row, progress: self.progress };
            let lengths = match &field.length {
                Some(length) => length.span(&self.numbers)?,
                None => Span { low: 1, high: 1 },
            };
            let shortest = usize::try_from(lengths.low.max(1)).ok()?;
            if shortest.checked_mul(count - row)? > self.room {
                return None;
            }
            let length = self.chooser.length(place, lengths.counts()?)?;
            let length = usize::try_from(length).ok()?;
            self.room = self.room.checked_sub(length.max(1))?;
            // An empty array needs no values, so its bounds need not allow any.
            let values =
                field.span(&self.numbers).or((length == 0).then_some(Span { low: 0, high: 0 }))?;
            let row = self.chooser.row(place, length, values)?;
            field.check(&row, values).map_err(|why| self.chooser.refused(why)).ok()?;
            if field.length.is_none() {
                self.numbers[id] = row[0];
            }
            rows.push(row);
        }
        Some(rows)
    }

    fn repeat(&mut self, repeat: &Repeat) -> Option<Vec<Input>> {
        let counts = repeat.count.span(&self.numbers)?.counts()?;
        self.take_room(1)?;
        if usize::try_from(counts.low).ok()?.checked_mul(repeat.body.len())? > self.room {
            return None;
        }
        if let Some(graph) = &repeat.graph {
            let graph = graph.sized(graph.vertices.value(&self.numbers)?, counts.low);
            let graph = graph.map_err(|why| self.chooser.refused(why)).ok()?;
            return self.edges(repeat, graph);
        }
        let varies = repeat.count.varies();
        let count =
            if varies { self.chooser.rounds(repeat, &self.address, counts)? } else { counts.low };
        let mut rounds = Vec::new();
        for number in 0..count {
            if number >= counts.low && self.chooser.has_run_out(repeat) {
                break;
            }
            rounds.push(self.round(repeat, rounds.len(), count as usize, &[])?);
        }
        Some(rounds)
    }

    fn edges(&mut self, repeat: &Repeat, graph: SizedGraph) -> Option<Vec<Input>> {
        let plan = self.chooser.plan_edges(&self.address, graph).unwrap_or_default();
        let mut edges = EdgeSet::new(graph);
        let mut rounds = Vec::new();
        for number in 0..graph.edges {
            let planned = plan.get(number).map_or(&[][..], |edge| edge);
            let round = self.round(repeat, number, graph.edges, planned)?;
            edges.add(round.edge()).map_err(|why| self.chooser.refused(why)).ok()?;
            rounds.push(round);
        }
        edges.check_whole().map_err(|why| self.chooser.refused(why)).ok()?;
        Some(rounds)
    }

    fn round(
        &mut self,
        repeat: &Repeat,
        number: usize,
        count: usize,
        planned: &[i64],
    ) -> Option<Input> {
        let is_innermost = !repeat.body.iter().any(|item| matches!(item, Item::Repeat(_)));
        let attempts = if is_innermost { self.chooser.attempts() } else { 1 };
        let (depth, outer_progress) = (self.address.len(), self.progress);
        for _ in 0..attempts {
            self.address.push(number);
            self.progress = (!repeat.has_tests).then_some(number as f64 / count as f64);
            let round = self.items(&repeat.body, planned);
            self.address.truncate(depth);
            self.progress = outer_progress;
            match round {
                Some(round) if repeat.count.varies() && self.looks_like_the_end(repeat, &round) => {
                    self.chooser.refused(text!(
                        "the repeated lines end too soon",
                        "반복되는 줄이 너무 일찍 끝납니다"
                    ));
                }
                Some(round) => return Some(round),
                None => {}
            }
        }
        None
    }

    /// A solution would stop reading at such a round.
    fn looks_like_the_end(&self, repeat: &Repeat, round: &Input) -> bool {
        let mut text = String::new();
        self.shape.write_items(&repeat.body, round, &mut text);
        repeat.ends_at(text.lines().next().unwrap_or_default())
    }

    fn take_room(&mut self, values: usize) -> Option<()> {
        self.room = self.room.checked_sub(values.max(1))?;
        Some(())
    }
}

impl Repeat {
    pub(super) fn ends_at(&self, line: &str) -> bool {
        line.trim().is_empty() || self.last_line.as_ref().is_some_and(|last| same_words(last, line))
    }
}

pub fn same_words(line: &str, other: &str) -> bool {
    line.split_ascii_whitespace().eq(other.split_ascii_whitespace())
}
