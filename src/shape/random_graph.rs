//! Draws graphs. Paths and stars are made on purpose, since random edges almost never give them.

use super::Random;
use super::graph::{Edge, EdgeSet, SizedGraph};

/// What the first edges form.
#[derive(Clone, Copy, PartialEq)]
pub enum Backbone {
    /// Nothing, or a random tree if the graph must be connected.
    Any,
    Path,
    Star,
}

impl Random {
    pub(super) fn any_edges(&mut self, graph: SizedGraph) -> Vec<Edge> {
        let backbone = match self.below(4) {
            0 => Backbone::Path,
            1 => Backbone::Star,
            _ => Backbone::Any,
        };
        if backbone != Backbone::Any && self.one_in(3) {
            return self.edges_in_order(graph, backbone);
        }
        self.shuffled_edges(graph, backbone)
    }

    /// Nothing follows from the numbers of the vertices, or from the order of the edges.
    pub(super) fn shuffled_edges(&mut self, graph: SizedGraph, backbone: Backbone) -> Vec<Edge> {
        let mut edges = self.edges_in_order(graph, backbone);
        let first = graph.kind.first_vertex();
        let mut labels: Vec<i64> = (first..first + backbone_size(graph)).collect();
        // Directed edges lead away from the first vertex, so that one keeps its number.
        let kept = usize::from(graph.kind.directed && graph.kind.connected).min(labels.len());
        self.shuffle(&mut labels[kept..]);
        for edge in &mut edges {
            *edge = edge.map(|end| labels.get((end - first) as usize).copied().unwrap_or(end));
            if !graph.kind.directed && self.one_in(2) {
                edge.reverse();
            }
        }
        self.shuffle(&mut edges);
        edges
    }

    pub(super) fn edges_in_order(&mut self, graph: SizedGraph, backbone: Backbone) -> Vec<Edge> {
        let first = graph.kind.first_vertex();
        let mut edges = Vec::with_capacity(graph.edges);
        for child in 1..backbone_size(graph) {
            let parent = match backbone {
                Backbone::Path => child - 1,
                Backbone::Star => 0,
                Backbone::Any if graph.kind.connected => self.below(child as u64) as i64,
                Backbone::Any => break,
            };
            edges.push([first + parent, first + child]);
        }
        let mut taken = EdgeSet::new(graph);
        edges.retain(|edge| taken.insert(*edge));
        let missing = graph.edges - edges.len();
        let is_dense = graph.edges as i64 > graph.most_edges / 2;
        let others: Box<dyn Iterator<Item = Edge>> = if backbone == Backbone::Path {
            // Short edges leave the path long.
            Box::new(graph.all_edges())
        } else if is_dense {
            let mut all: Vec<_> = graph.all_edges().collect();
            self.shuffle(&mut all);
            Box::new(all.into_iter())
        } else {
            let mut vertex = move || first + self.below(graph.vertices as u64) as i64;
            Box::new(std::iter::repeat_with(move || [vertex(), vertex()]))
        };
        edges.extend(others.filter(|edge| taken.insert(*edge)).take(missing));
        edges
    }
}

/// How many vertices the edges can join.
fn backbone_size(graph: SizedGraph) -> i64 {
    graph.vertices.min(graph.edges as i64 + 1)
}
