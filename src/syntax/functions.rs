//! The functions of a source: methods, nested functions and lambdas held in a variable too.

use super::calls::{self, Call};
use super::declarations::{self, Declaration, declared_name};
use super::{Dialect, Syntax, ancestors, children, descendants, line_of, subtree};
use tree_sitter::Node;

const DEFINITIONS: [&str; 6] = [
    "function_definition",
    "function_declaration",
    "generator_function_declaration",
    "function_item",
    "method_declaration",
    "method_definition",
];
const LAMBDAS: [&str; 6] = [
    "lambda_expression",
    "lambda",
    "arrow_function",
    "function_expression",
    "generator_function",
    "closure_expression",
];
const CLASS_BODIES: [&str; 5] =
    ["class_body", "field_declaration_list", "interface_body", "enum_body", "impl_item"];

pub struct Function<'t> {
    /// For a lambda, that of the variable that holds it.
    pub name: &'t str,
    pub node: Node<'t>,
    /// A block, or a lambda's one expression.
    pub body: Node<'t>,
    pub parameters: Vec<Declaration<'t>>,
    /// Also those in its nameless lambdas.
    pub calls: Vec<Call<'t>>,
    pub is_recursive: bool,
}

pub struct Functions<'t> {
    pub syntax: &'t Syntax,
    /// In source order. A [`Call`] names its targets by their places here.
    pub all: Vec<Function<'t>>,
    pub declarations: Vec<Declaration<'t>>,
}

impl<'t> Functions<'t> {
    pub fn of(syntax: &'t Syntax) -> Self {
        let nodes = subtree(syntax.root());
        let declarations = declarations::among(syntax, &nodes);
        let named = nodes.iter().filter(|node| is_function(**node)).filter_map(|&node| {
            let is_its_parameter =
                |declared: &&Declaration| declared.is_parameter && declared.scope == node;
            Some(Function {
                name: name_of(syntax, node)?,
                node,
                body: node.child_by_field_name("body")?,
                parameters: declarations.iter().filter(is_its_parameter).copied().collect(),
                calls: Vec::new(),
                is_recursive: false,
            })
        });
        let mut functions = Self { syntax, all: named.collect(), declarations };
        for index in 0..functions.all.len() {
            functions.all[index].calls = calls::made_by(&functions, index);
        }
        for index in 0..functions.all.len() {
            functions.all[index].is_recursive = functions.reached_from(index).contains(&index);
        }
        functions
    }

    /// Those that call themselves, directly or through others, each with its place in `all`.
    pub fn recursive(&self) -> impl Iterator<Item = (usize, &Function<'t>)> {
        self.all.iter().enumerate().filter(|(_, function)| function.is_recursive)
    }

    /// What a function calls, what those call, and so on.
    pub fn reached_from(&self, start: usize) -> Vec<usize> {
        let mut is_reached = vec![false; self.all.len()];
        let mut waiting = vec![start];
        while let Some(caller) = waiting.pop() {
            for &target in self.all[caller].calls.iter().flat_map(|call| &call.targets) {
                if !std::mem::replace(&mut is_reached[target], true) {
                    waiting.push(target);
                }
            }
        }
        (0..self.all.len()).filter(|&index| is_reached[index]).collect()
    }

    /// The calls in a function that can lead back to it.
    pub fn recursive_calls(&self, index: usize) -> Vec<Node<'t>> {
        let leads_back =
            |target: &usize| *target == index || self.reached_from(*target).contains(&index);
        let calls = self.all[index].calls.iter();
        calls.filter(|call| call.targets.iter().any(leads_back)).map(|call| call.node).collect()
    }

    /// The nodes of a function's body, without the insides of the named functions in it.
    pub fn own_nodes(&self, function: &Function<'t>) -> Vec<Node<'t>> {
        descendants(function.body, |node| {
            !is_function(node) || name_of(self.syntax, node).is_none()
        })
    }
}

impl<'t> Function<'t> {
    pub fn line(&self) -> usize {
        line_of(self.node.child_by_field_name("name").unwrap_or(self.node))
    }

    pub fn is_lambda(&self) -> bool {
        LAMBDAS.contains(&self.node.kind())
    }

    pub fn has_block(&self) -> bool {
        matches!(self.body.kind(), "compound_statement" | "block" | "statement_block")
    }

    /// Whether it is called on an object.
    pub fn is_method(&self, syntax: &Syntax) -> bool {
        let holder = ancestors(self.node).find(|node| {
            is_function(*node)
                || is_class_body(*node)
                || matches!(node.kind(), "class_definition" | "object")
        });
        let is_in_class = holder.is_some_and(|holder| !is_function(holder));
        let is_defined_outside =
            self.node.child_by_field_name("declarator").is_some_and(|declarator| {
                syntax.text(declarator).split('(').next().is_some_and(|name| name.contains("::"))
            });
        (is_in_class || is_defined_outside) && !is_static(syntax, self.node)
    }

    /// Its own `return` statements, and not those of the lambdas in it.
    pub fn returns(&self) -> Vec<Node<'t>> {
        self.statements_of_kind(&["return_statement"])
    }

    /// Whether its calls pause and resume, and so do not nest.
    pub fn can_pause(&self) -> bool {
        !self
            .statements_of_kind(&["yield", "yield_expression", "await", "await_expression"])
            .is_empty()
    }

    fn statements_of_kind(&self, kinds: &[&str]) -> Vec<Node<'t>> {
        if is_function(self.body) {
            return Vec::new();
        }
        let own = descendants(self.body, |node| !is_function(node));
        own.into_iter().filter(|node| kinds.contains(&node.kind())).collect()
    }
}

pub(super) fn is_function(node: Node) -> bool {
    if node.kind() == "function_definition" && node.child_by_field_name("declarator").is_some() {
        // A loop written with a macro, `FOR(i, n) { … }`, parses as a function inside a block.
        return node.parent().is_none_or(|parent| parent.kind() != "compound_statement");
    }
    DEFINITIONS.contains(&node.kind())
        || LAMBDAS.contains(&node.kind())
        || node.kind() == "constructor_declaration"
}

pub(super) fn is_class_body(node: Node) -> bool {
    CLASS_BODIES.contains(&node.kind())
}

/// For a method or a field's declaration.
pub(super) fn is_static(syntax: &Syntax, node: Node) -> bool {
    let is_modifier =
        |child: &Node| matches!(child.kind(), "modifiers" | "storage_class_specifier");
    let mut modifiers = children(node).into_iter().filter(is_modifier);
    modifiers.any(|modifier| syntax.text(modifier).split_whitespace().any(|word| word == "static"))
}

fn name_of<'t>(syntax: &'t Syntax, node: Node<'t>) -> Option<&'t str> {
    if node.kind() == "constructor_declaration" {
        return None;
    }
    let name = if LAMBDAS.contains(&node.kind()) {
        holder_of(node).or(node.child_by_field_name("name"))
    } else if matches!(syntax.dialect, Dialect::C | Dialect::Cpp) {
        declared_name(node.child_by_field_name("declarator")?)
    } else {
        node.child_by_field_name("name")
    };
    name.map(|name| syntax.text(name))
}

/// The variable that a lambda is put in, also through one wrapper, as in `f = memoize(n => …)`.
fn holder_of(lambda: Node) -> Option<Node> {
    let mut holder = lambda.parent()?;
    if holder.kind() == "arguments" && children(holder).len() == 1 {
        let call = holder.parent()?;
        let is_plain_call = call.child_by_field_name("function")?.kind() == "identifier";
        holder = if is_plain_call { call.parent()? } else { return None };
    }
    let field = match holder.kind() {
        "init_declarator" => "declarator",
        "variable_declarator" => "name",
        "assignment" | "assignment_expression" => "left",
        "pair" => "key",
        "field_definition" => "property",
        _ => return None,
    };
    calls::last_name(holder.child_by_field_name(field)?)
}
