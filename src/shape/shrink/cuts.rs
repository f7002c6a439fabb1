//! Lowers a size, and takes the same stretch out of everything that follows that size.

use crate::shape::graph::Kind;
use crate::shape::input::{Address, Part};
use crate::shape::{Expression, Input, Item, Role, Shape};
use std::collections::HashSet;
use std::ops::Range;

pub struct SizeCut<'a> {
    shape: &'a Shape,
    id: usize,
    stretch: Range<usize>,
    /// The kind of the graph whose vertices are cut, if there is one.
    graph: Option<Kind>,
    /// Whether the edges of the cut vertices go to a neighbour, which keeps paths whole, or are lost.
    contracts: bool,
}

impl<'a> SizeCut<'a> {
    pub fn all(shape: &'a Shape, id: usize, stretch: &Range<usize>) -> Vec<Self> {
        let mut graphs = shape.repeats().into_iter().filter_map(|repeat| repeat.graph.as_ref());
        let graph = graphs.find(|graph| graph.vertices.mentions(id)).map(|graph| graph.kind);
        let ways = if graph.is_some() { &[false, true][..] } else { &[false] };
        ways.iter()
            .map(|&contracts| Self { shape, id, stretch: stretch.clone(), graph, contracts })
            .collect()
    }

    /// `address` is the size's.
    pub fn apply(&self, input: &mut Input, address: &Address) -> Option<()> {
        input.rows(address)?[0][0] -= self.stretch.len() as i64;
        let (mut items, mut scope) = (&self.shape.items, input);
        for step in address.chunks_exact(2) {
            let Item::Repeat(repeat) = &items[step[0]] else { return None };
            (items, scope) = (&repeat.body, scope.rounds(&step[..1])?.get_mut(step[1])?);
        }
        self.cut_items(items, scope, &mut None);
        Some(())
    }

    /// `heir` is the vertex that takes the place of the cut ones, once an edge has shown it.
    fn cut_items(&self, items: &[Item], input: &mut Input, heir: &mut Option<i64>) {
        for (index, item) in items.iter().enumerate() {
            match (item, &mut input.0[index]) {
                (&Item::Field(id), Part::Rows(rows)) => self.cut_field(id, rows, *heir),
                (Item::Repeat(repeat), Part::Rounds(rounds)) => {
                    let graph =
                        repeat.graph.as_ref().filter(|graph| graph.vertices.mentions(self.id));
                    if let Some(graph) = graph {
                        let edge_count = self.cut_vertices(&repeat.body, graph.kind, rounds, heir);
                        set_number(items, input, &repeat.count.0, edge_count);
                        continue;
                    }
                    if repeat.count.mentions(self.id) {
                        cut(rounds, &self.stretch);
                    }
                    rounds
                        .iter_mut()
                        .for_each(|round| self.cut_items(&repeat.body, round, &mut heir.clone()));
                }
                _ => {}
            }
        }
    }

    fn cut_field(&self, id: usize, rows: &mut Vec<Vec<i64>>, heir: Option<i64>) {
        let field = &self.shape.fields[id];
        if field.rows_follow(self.id) {
            cut(rows, &self.stretch);
        }
        if field.length_follows(self.id) {
            rows.iter_mut().for_each(|row| cut(row, &self.stretch));
        }
        if matches!(field.role, Role::Vertex) && field.values.mentions(self.id) {
            rows[0][0] = self.renumbered(rows[0][0], heir);
        }
    }

    /// Returns how many edges are left.
    fn cut_vertices(
        &self,
        body: &[Item],
        kind: Kind,
        edges: &mut Vec<Input>,
        heir: &mut Option<i64>,
    ) -> usize {
        let is_cut = |vertex| self.cut_numbers().contains(&vertex);
        if self.contracts {
            let leaving =
                edges.iter().map(Input::edge).find(|&[from, to]| is_cut(from) != is_cut(to));
            *heir = leaving.map(|[from, to]| if is_cut(from) { to } else { from });
        }
        if heir.is_none() {
            edges.retain(|edge| !edge.edge().into_iter().any(is_cut));
        }
        edges.iter_mut().for_each(|edge| self.cut_items(body, edge, heir));
        let mut seen = HashSet::new();
        edges.retain(|edge| edge.edge()[0] != edge.edge()[1] && seen.insert(kind.key(edge.edge())));
        edges.len()
    }

    fn cut_numbers(&self) -> Range<i64> {
        let first = self.graph.unwrap_or_default().first_vertex();
        first + self.stretch.start as i64..first + self.stretch.end as i64
    }

    fn renumbered(&self, vertex: i64, heir: Option<i64>) -> i64 {
        let cut = self.cut_numbers();
        let vertex = heir.filter(|_| cut.contains(&vertex)).unwrap_or(vertex);
        if vertex >= cut.end { vertex - self.stretch.len() as i64 } else { vertex }
    }
}

/// Does nothing unless `name` is just a field among `items`.
fn set_number(items: &[Item], input: &mut Input, name: &Expression, number: usize) {
    let is_named = |item: &Item| matches!(item, &Item::Field(id) if *name == Expression::Field(id));
    if let Some(rows) = items.iter().position(is_named).and_then(|index| input.rows(&[index])) {
        rows[0][0] = number as i64;
    }
}

pub fn cut<T>(items: &mut Vec<T>, stretch: &Range<usize>) {
    items.drain(stretch.start.min(items.len())..stretch.end.min(items.len()));
}
