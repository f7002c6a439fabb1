//! Works out what the rest of a shape makes of each field.

use crate::shape::{Expression, Field, Item, Role, Shape};

impl Shape {
    pub(super) fn assign_roles(&mut self) {
        let roles: Vec<_> = (0..self.fields.len()).map(|id| self.role(id)).collect();
        self.fields.iter_mut().zip(roles).for_each(|(field, role)| field.role = role);
        mark_tests(&mut self.items, &mut self.fields);
    }

    fn role(&self, id: usize) -> Role {
        let mut is_size =
            self.fields.iter().any(|other| other.rows_follow(id) || other.length_follows(id));
        for repeat in self.repeats() {
            is_size |= repeat.count.mentions(id);
            let Some(graph) = &repeat.graph else { continue };
            is_size |= graph.vertices.mentions(id);
            let knows_vertices =
                !(id..self.fields.len()).any(|later| graph.vertices.mentions(later));
            if repeat.count.0 == Expression::Field(id) && knows_vertices {
                return Role::EdgeCount(graph.clone());
            }
        }
        let field = &self.fields[id];
        let is_vertex =
            |end: &Field| matches!(end.role, Role::Vertex) && end.values == field.values;
        if is_size {
            Role::Size
        } else if field.length.is_none() && self.fields.iter().any(is_vertex) {
            Role::Vertex
        } else {
            Role::Value
        }
    }
}

fn mark_tests(items: &mut [Item], fields: &mut [Field]) {
    for item in items {
        let Item::Repeat(repeat) = item else { continue };
        mark_tests(&mut repeat.body, fields);
        let is_size = |item: &Item| matches!(item, &Item::Field(id) if fields[id].is_size());
        repeat.has_tests = repeat.body.iter().any(is_size);
        if let Expression::Field(id) = repeat.count.0
            && repeat.has_tests
            && matches!(fields[id].role, Role::Size)
        {
            fields[id].role = Role::TestCount;
        }
    }
}
