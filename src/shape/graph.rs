//! What makes a list of edges a graph of the asked kind.

use super::{Expression, Span};
use crate::base::text::Text;
use std::collections::HashSet;

pub type Edge = [i64; 2];

/// A tree is a connected graph with one edge fewer than it has vertices.
#[derive(Clone, Debug)]
pub struct Graph {
    pub vertices: Expression,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Kind {
    /// Every vertex can be reached from the first.
    pub connected: bool,
    pub directed: bool,
    pub from_zero: bool,
}

/// Its sizes are known, and some graph has them.
#[derive(Clone, Copy)]
pub struct SizedGraph {
    pub kind: Kind,
    pub vertices: i64,
    pub edges: usize,
    pub most_edges: i64,
}

impl Kind {
    pub fn first_vertex(self) -> i64 {
        i64::from(!self.from_zero)
    }

    /// Equal for two edges if one repeats the other.
    pub fn key(self, [from, to]: Edge) -> Edge {
        if self.directed || from < to { [from, to] } else { [to, from] }
    }
}

impl Graph {
    pub fn edge_counts(&self, vertices: i64) -> Option<Span> {
        let others = u64::try_from(vertices).ok()?.saturating_sub(1) as i64;
        let pairs = vertices.saturating_mul(others);
        let high = if self.kind.directed { pairs } else { pairs / 2 };
        Span::new(if self.kind.connected { others } else { 0 }, high)
    }

    pub fn sized(&self, vertices: i64, edges: i64) -> Result<SizedGraph, Text> {
        match self.edge_counts(vertices) {
            Some(counts) if counts.clamp(edges) == edges => Ok(SizedGraph {
                kind: self.kind,
                vertices,
                edges: edges as usize,
                most_edges: counts.high,
            }),
            _ => Err(text!(
                "no such graph has {vertices} vertices and {edges} edges",
                "정점이 {vertices}개, 간선이 {edges}개인 이런 그래프는 없습니다"
            )),
        }
    }
}

impl SizedGraph {
    pub fn has_vertex(self, vertex: i64) -> bool {
        let first = self.kind.first_vertex();
        vertex >= first && vertex - first < self.vertices
    }

    /// Every possible edge, those between near numbers first.
    pub fn all_edges(self) -> impl Iterator<Item = Edge> {
        let first = self.kind.first_vertex();
        let forward = (1..self.vertices).flat_map(move |gap| {
            (0..self.vertices - gap).map(move |from| [first + from, first + from + gap])
        });
        let directions = if self.kind.directed { 2 } else { 1 };
        forward.flat_map(move |[from, to]| [[from, to], [to, from]].into_iter().take(directions))
    }
}

/// Edges with no loop and no repeat.
pub struct EdgeSet {
    graph: SizedGraph,
    keys: HashSet<Edge>,
}

impl EdgeSet {
    pub fn new(graph: SizedGraph) -> Self {
        Self { graph, keys: HashSet::new() }
    }

    /// False, and nothing is added, for a loop or a repeat.
    pub fn insert(&mut self, edge: Edge) -> bool {
        edge[0] != edge[1] && self.keys.insert(self.graph.kind.key(edge))
    }

    pub fn add(&mut self, edge @ [from, to]: Edge) -> Result<(), Text> {
        if self.insert(edge) {
            Ok(())
        } else if from == to {
            Err(text!(
                "the edge {from} {to} joins a vertex to itself",
                "간선 {from} {to}의 양 끝이 같은 정점입니다"
            ))
        } else {
            Err(text!("the edge {from} {to} comes twice", "간선 {from} {to}이(가) 두 번 나옵니다"))
        }
    }

    pub fn check_whole(&self) -> Result<(), Text> {
        let Some(&vertex) = self.cut_off_vertices().first() else { return Ok(()) };
        let first = self.graph.kind.first_vertex();
        Err(text!(
            "vertex {vertex} cannot be reached from vertex {first}",
            "{first}번 정점에서 {vertex}번 정점으로 갈 수 없습니다"
        ))
    }

    /// With an edge from the first vertex to each of these, all that should be reachable would be.
    pub fn cut_off_vertices(&self) -> Vec<i64> {
        let SizedGraph { kind, vertices, .. } = self.graph;
        if !kind.connected {
            return Vec::new();
        }
        let first = kind.first_vertex();
        let mut neighbours = vec![Vec::new(); vertices as usize];
        for edge in &self.keys {
            let [from, to] = edge.map(|end| (end - first) as usize);
            neighbours[from].push(to);
            if !kind.directed {
                neighbours[to].push(from);
            }
        }
        let mut is_reached = vec![false; neighbours.len()];
        let mut cut_off = Vec::new();
        for start in 0..neighbours.len() {
            if start > 0 && !is_reached[start] {
                cut_off.push(first + start as i64);
            }
            let mut waiting = vec![start];
            while let Some(vertex) = waiting.pop() {
                if !std::mem::replace(&mut is_reached[vertex], true) {
                    waiting.extend(&neighbours[vertex]);
                }
            }
        }
        cut_off
    }
}
