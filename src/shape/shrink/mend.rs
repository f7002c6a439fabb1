//! Makes an edited input valid again, keeping what it can.

use crate::shape::graph::{Edge, EdgeSet, SizedGraph};
use crate::shape::input::Address;
use crate::shape::{Chooser, FieldRow, Input, Repeat, Shape, Span};

/// One row of an input, with the values that it may hold there.
pub struct RowPlace {
    pub id: usize,
    pub address: Vec<usize>,
    pub row: usize,
    pub values: Vec<i64>,
    pub span: Span,
}

/// Also gives the place of each row, but for the ends of edges.
pub fn mend(shape: &Shape, edited: Input) -> Option<(Input, Vec<RowPlace>)> {
    let mut chooser = Mend { edited, places: Vec::new() };
    Some((shape.build(&mut chooser)?, chooser.places))
}

struct Mend {
    edited: Input,
    places: Vec<RowPlace>,
}

impl Mend {
    fn edited_row(&mut self, place: FieldRow) -> Option<&mut Vec<i64>> {
        self.edited.rows(place.address)?.get_mut(place.row)
    }
}

impl Chooser for Mend {
    fn length(&mut self, place: FieldRow, lengths: Span) -> Option<i64> {
        Some(lengths.clamp(self.edited_row(place).map_or(0, |row| row.len()) as i64))
    }

    fn row(&mut self, place: FieldRow, length: usize, span: Span) -> Option<Vec<i64>> {
        let mut values = self.edited_row(place).map(std::mem::take).unwrap_or_default();
        values.resize(length, 0);
        values.iter_mut().for_each(|value| *value = span.clamp(*value));
        if place.field.sorted {
            values.sort_unstable();
        }
        let FieldRow { id, address, row, .. } = place;
        self.places.push(RowPlace {
            id,
            address: address.to_vec(),
            row,
            values: values.clone(),
            span,
        });
        Some(values)
    }

    fn rounds(&mut self, _: &Repeat, address: &Address, counts: Span) -> Option<i64> {
        Some(counts.clamp(self.edited.rounds(address).map_or(0, |rounds| rounds.len()) as i64))
    }

    /// A bad or missing edge gives way to one that connects the graph, or else to any that is free.
    fn plan_edges(&mut self, address: &Address, graph: SizedGraph) -> Option<Vec<Edge>> {
        let rounds = self.edited.rounds(address).map_or(&[][..], |rounds| rounds);
        let mut taken = EdgeSet::new(graph);
        let kept: Vec<_> = (0..graph.edges)
            .map(|number| {
                let edge = rounds.get(number)?.edge();
                (edge.iter().all(|end| graph.has_vertex(*end)) && taken.insert(edge))
                    .then_some(edge)
            })
            .collect();
        let first = graph.kind.first_vertex();
        let connecting = taken.cut_off_vertices().into_iter().map(|vertex| [first, vertex]);
        let mut free = connecting.chain(graph.all_edges());
        let mut replacement = || free.find(|edge| taken.insert(*edge));
        kept.into_iter().map(|edge| edge.or_else(&mut replacement)).collect()
    }
}
