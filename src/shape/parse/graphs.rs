//! `tree(n)` and `graph(n,m)`.

use super::Parser;
use crate::base::text::Text;
use crate::shape::expression::Operator;
use crate::shape::graph::Kind;
use crate::shape::{Bounds, Expression, Field, Graph, Item, Repeat, Role};

pub const GRAPH_WORDS: [&str; 3] = ["connected", "directed", "from0"];

impl Parser<'_> {
    /// What follows the keyword, to the end of the line.
    pub(super) fn graph(&mut self, is_tree: bool) -> Result<Repeat, Text> {
        let less_one =
            |number: &Expression| number.clone().combine(Operator::Subtract, Expression::Number(1));
        let vertices = self.argument("(")?;
        let edges = if is_tree { less_one(&vertices) } else { self.argument(",")? };
        self.expect(")")?;

        // The ends have no names in scope, so that a shape can call its own numbers `u` and `v`.
        let ends = [self.fields.len(), self.fields.len() + 1];
        let unknown = Bounds::exactly(Expression::Number(0));
        self.fields.extend(["u", "v"].map(|name| Field::number(name, unknown.clone())));
        let mut body = ends.map(Item::Field).to_vec();
        let mut kind = Kind { connected: is_tree, ..Kind::default() };
        let outer_names = self.in_scope.len();
        while !self.eat_line_end() {
            if self.eat_keyword("connected") {
                kind.connected = true;
            } else if self.eat_keyword("directed") {
                kind.directed = true;
            } else if self.eat_keyword("from0") {
                kind.from_zero = true;
            } else {
                body.push(Item::Field(self.edge_field()?));
            }
        }
        self.in_scope.truncate(outer_names);
        self.fields.last_mut().expect("the ends were added").ends_line = true;

        let last = if kind.from_zero { less_one(&vertices) } else { vertices.clone() };
        let range = Bounds(Expression::Number(kind.first_vertex().into()), last);
        for end in ends {
            self.fields[end].values = range.clone();
            self.fields[end].role = Role::Vertex;
        }
        let graph = Some(Graph { vertices, kind });
        Ok(Repeat { count: Bounds::exactly(edges), body, last_line: None, has_tests: false, graph })
    }

    fn argument(&mut self, after: &str) -> Result<Expression, Text> {
        self.expect(after)?;
        self.skip_blanks();
        self.expression()
    }

    fn edge_field(&mut self) -> Result<usize, Text> {
        let start = self.at;
        let is_bare_word = !self.word().is_empty() && !self.rest().starts_with([':', '[']);
        self.at = start;
        let field = if is_bare_word { None } else { Some(self.field()?) };
        match field {
            Some(field) if field.length.is_none() => Ok(self.add_field(field)),
            _ => Err(self.error(
                start,
                text!(
                    "expected connected, directed, from0, or a single value such as w:1..100",
                    "connected, directed, from0 중 하나나 w:1..100 같은 값 하나를 적어야 합니다"
                ),
            )),
        }
    }
}
