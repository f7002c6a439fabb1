//! Draws inputs whose values are extreme together, which drawing each value alone almost never gives.

use super::graph::{Edge, SizedGraph};
use super::input::Address;
use super::{Chooser, FieldRow, Input, Random, Repeat, Shape, Span};

struct Extremes<'a> {
    random: &'a mut Random,
    /// How far a size may be above its least.
    reach: u64,
    /// The end of its range that most fields keep to.
    at_top: bool,
    /// A grid keeps to one plan in all its rows.
    plan: Plan,
}

/// How the values of one field are chosen.
#[derive(Clone, Copy, Default)]
struct Plan {
    at_top: bool,
    /// Values are at most this far from their end. Round limits such as 100 hide lost digits.
    slack: u64,
    /// Whether one value is still to be put at the other end.
    has_opposite: bool,
}

/// An input with every size at its largest within `reach`, if these draws give a valid one.
pub fn extreme_input(random: &mut Random, shape: &Shape, reach: u64) -> Option<Input> {
    let at_top = random.one_in(2);
    shape.build(&mut Extremes { random, reach, at_top, plan: Plan::default() })
}

impl Extremes<'_> {
    fn new_plan(&mut self, is_array: bool) -> Plan {
        Plan {
            at_top: self.at_top != self.random.one_in(5),
            slack: if self.random.one_in(5) { 3 } else { 0 },
            has_opposite: is_array && !self.random.one_in(3),
        }
    }

    /// The last place most often, since by then the other values have added up.
    fn opposite_place(&mut self, length: usize) -> usize {
        match self.random.below(4) {
            0 => 0,
            1 => self.random.below(length as u64) as usize,
            _ => length - 1,
        }
    }
}

impl Chooser for Extremes<'_> {
    fn length(&mut self, _: FieldRow, lengths: Span) -> Option<i64> {
        Some(lengths.largest_within(self.reach))
    }

    fn rounds(&mut self, _: &Repeat, _: &Address, counts: Span) -> Option<i64> {
        Some(counts.largest_within(self.reach))
    }

    fn plan_edges(&mut self, _: &Address, graph: SizedGraph) -> Option<Vec<Edge>> {
        Some(self.random.any_edges(graph))
    }

    fn row(&mut self, place: FieldRow, length: usize, values: Span) -> Option<Vec<i64>> {
        let FieldRow { field, row: row_number, .. } = place;
        if field.is_size() {
            return Some(vec![self.length(place, values)?]);
        }
        if row_number == 0 {
            self.plan = self.new_plan(field.length.is_some());
        }
        let Plan { at_top, slack, has_opposite } = self.plan;
        let from_end = |at_top: bool, distance: u64| {
            values.clamp(if at_top {
                values.high.saturating_sub_unsigned(distance)
            } else {
                values.low.saturating_add_unsigned(distance)
            })
        };
        let mut row = Vec::with_capacity(length);
        for position in 0..length as u64 {
            let distance = if field.distinct { position } else { self.random.below(slack + 1) };
            row.push(from_end(at_top, distance));
        }
        // In a grid it is in one of the first rows.
        if has_opposite && length > 0 && (field.rows.is_none() || self.random.one_in(2)) {
            row[self.opposite_place(length)] = from_end(!at_top, 0);
            self.plan.has_opposite = false;
        }
        if field.sorted {
            row.sort_unstable();
        }
        Some(row)
    }
}
