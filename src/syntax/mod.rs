//! Reads a solution's source: its functions, which of them recurse, and the variables that they share.

mod calls;
mod declarations;
mod edits;
mod functions;
mod sharing;
#[cfg(test)]
mod tests;

pub use declarations::Declaration;
pub use edits::Edits;
pub use functions::{Function, Functions};

use crate::toolchain::{Family, Language};
use tree_sitter::{Node, Parser, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
    Rust,
}

impl Dialect {
    pub fn of(language: &Language) -> Option<Self> {
        match language.family {
            Family::C if language.extensions[0] == "c" => Some(Self::C),
            Family::C => Some(Self::Cpp),
            Family::Java => Some(Self::Java),
            Family::Node => Some(Self::JavaScript),
            Family::Python => Some(Self::Python),
            Family::Rust => Some(Self::Rust),
            Family::Kotlin | Family::Go | Family::Other => None,
        }
    }

    fn grammar(self) -> tree_sitter::Language {
        let grammar = match self {
            Self::C => tree_sitter_c::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
            Self::Rust => tree_sitter_rust::LANGUAGE,
        };
        grammar.into()
    }
}

/// A source and its syntax tree. What the parser does not understand, such as some macros, is an
/// error node among the rest.
pub struct Syntax {
    pub dialect: Dialect,
    pub source: String,
    tree: Tree,
}

impl Syntax {
    pub fn parse(source: &str, dialect: Dialect) -> Option<Self> {
        let mut parser = Parser::new();
        parser.set_language(&dialect.grammar()).ok()?;
        let tree = parser.parse(source, None)?;
        Some(Self { dialect, source: source.to_owned(), tree })
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text(&self, node: Node) -> &str {
        &self.source[node.byte_range()]
    }

    /// Empty if the node has no such field.
    pub fn field_text(&self, node: Node, field: &str) -> &str {
        node.child_by_field_name(field).map_or("", |child| self.text(child))
    }
}

/// Counted from 1.
pub fn line_of(node: Node) -> usize {
    node.start_position().row + 1
}

pub fn last_line_of(node: Node) -> usize {
    node.end_position().row + 1
}

/// Its named children, without comments.
pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk())
        .filter(|child| !child.is_extra() || child.is_error())
        .collect()
}

pub fn is_call(node: Node) -> bool {
    matches!(node.kind(), "call" | "call_expression" | "method_invocation")
}

pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    outwards_from(node).skip(1)
}

/// `node` itself, and then its ancestors.
pub fn outwards_from(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(node), Node::parent)
}

/// `top` and all the named nodes below it, in source order.
pub fn subtree(top: Node) -> Vec<Node> {
    descendants(top, |_| true)
}

/// As [`subtree`], but it goes into a node below `top` only if `enters` says so.
pub fn descendants<'t>(top: Node<'t>, enters: impl Fn(Node<'t>) -> bool) -> Vec<Node<'t>> {
    let (mut found, mut waiting) = (Vec::new(), vec![top]);
    while let Some(node) = waiting.pop() {
        found.push(node);
        if node == top || enters(node) {
            waiting.extend(children(node).into_iter().rev());
        }
    }
    found
}

pub fn contains(outer: Node, inner: Node) -> bool {
    outer.start_byte() <= inner.start_byte() && inner.end_byte() <= outer.end_byte()
}
