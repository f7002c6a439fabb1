//! Where variables are declared, and where they can be seen.

use super::functions::{is_class_body, is_function, is_static};
use super::{Dialect, Syntax, children, descendants, outwards_from};
use tree_sitter::Node;

#[derive(Clone, Copy)]
pub struct Declaration<'t> {
    pub name: &'t str,
    /// The whole statement, or the parameter with its type.
    pub node: Node<'t>,
    /// The block, function, class body or file in which it holds.
    pub scope: Node<'t>,
    pub is_parameter: bool,
    /// A field that each object has for itself.
    pub needs_an_object: bool,
}

const PARAMETER_LISTS: [&str; 6] = [
    "parameter_list",
    "formal_parameters",
    "parameters",
    "lambda_parameters",
    "inferred_parameters",
    "closure_parameters",
];
const BLOCKS: [&str; 10] = [
    "compound_statement",
    "block",
    "statement_block",
    "for_statement",
    "for_range_loop",
    "enhanced_for_statement",
    "for_in_statement",
    "declaration_list",
    "constructor_body",
    "switch_block",
];

/// In source order.
pub(super) fn among<'t>(syntax: &'t Syntax, nodes: &[Node<'t>]) -> Vec<Declaration<'t>> {
    let mut found = Vec::new();
    for &node in nodes {
        if is_function(node) {
            for parameter in parameters_of(node) {
                found.extend(names_in(parameter).into_iter().map(|name| Declaration {
                    name: syntax.text(name),
                    node: parameter,
                    scope: node,
                    is_parameter: true,
                    needs_an_object: false,
                }));
            }
            continue;
        }
        for name in declarators(syntax, node).into_iter().flat_map(names_in) {
            let (name, scope) = (syntax.text(name), scope_of(syntax, node, syntax.text(name)));
            let needs_an_object = is_class_body(scope) && !is_static(syntax, node);
            found.push(Declaration { name, node, scope, is_parameter: false, needs_an_object });
        }
    }
    found
}

fn parameters_of(function: Node) -> Vec<Node> {
    let body = function.child_by_field_name("body");
    let lone =
        ["parameter", "parameters"].iter().find_map(|field| function.child_by_field_name(field));
    if let Some(name) = lone.filter(|node| node.kind() == "identifier") {
        return vec![name];
    }
    let heading = descendants(function, |node| Some(node) != body);
    let list = heading.into_iter().find(|node| PARAMETER_LISTS.contains(&node.kind()));
    list.map(children).unwrap_or_default()
}

/// The parts of a statement that bind names.
fn declarators<'t>(syntax: &Syntax, node: Node<'t>) -> Vec<Node<'t>> {
    let field = match (syntax.dialect, node.kind()) {
        (Dialect::C | Dialect::Cpp, "declaration" | "field_declaration" | "for_range_loop") => {
            "declarator"
        }
        (Dialect::Java, "field_declaration" | "local_variable_declaration") => "declarator",
        (Dialect::Java, "enhanced_for_statement") => "name",
        (Dialect::JavaScript, "lexical_declaration" | "variable_declaration") => {
            return children(node);
        }
        (Dialect::JavaScript, "for_in_statement") if node.child_by_field_name("kind").is_some() => {
            "left"
        }
        (
            Dialect::Python,
            "assignment" | "augmented_assignment" | "for_statement" | "for_in_clause",
        ) => "left",
        (Dialect::Rust, "let_declaration") => "pattern",
        _ => return Vec::new(),
    };
    let mut found: Vec<_> = node.children_by_field_name(field, &mut node.walk()).collect();
    // `int go(int);` declares a function, but `vector<int> a(n);`, which parses alike, a variable.
    found.retain(|declarator| {
        declarator.kind() != "function_declarator"
            || syntax.field_text(node, "type").contains("vector")
    });
    found
}

/// The names that a declarator, a parameter or a pattern binds.
fn names_in(node: Node) -> Vec<Node> {
    match node.kind() {
        "identifier" | "field_identifier" | "shorthand_property_identifier_pattern" => vec![node],
        "array_pattern"
        | "object_pattern"
        | "rest_pattern"
        | "pattern_list"
        | "tuple_pattern"
        | "list_pattern"
        | "list_splat_pattern"
        | "dictionary_splat_pattern"
        | "structured_binding_declarator"
        | "reference_declarator"
        | "parenthesized_declarator"
        | "mut_pattern"
        | "spread_parameter" => children(node).into_iter().flat_map(names_in).collect(),
        "typed_parameter" => children(node).into_iter().take(1).flat_map(names_in).collect(),
        "pair_pattern" => node.child_by_field_name("value").map(names_in).unwrap_or_default(),
        "assignment_pattern" | "object_assignment_pattern" => {
            node.child_by_field_name("left").map(names_in).unwrap_or_default()
        }
        kind if kind.contains("declarator") || kind.contains("parameter") => {
            let inner = ["declarator", "name", "pattern"]
                .iter()
                .find_map(|field| node.child_by_field_name(field));
            inner.map(names_in).unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

/// The `go` of a C or C++ declarator such as `*Board::go(int row)`.
pub(super) fn declared_name(declarator: Node) -> Option<Node> {
    match declarator.kind() {
        "identifier" | "field_identifier" => Some(declarator),
        "reference_declarator" => declared_name(*children(declarator).first()?),
        _ => declared_name(
            ["declarator", "name"]
                .iter()
                .find_map(|field| declarator.child_by_field_name(field))?,
        ),
    }
}

fn scope_of<'t>(syntax: &'t Syntax, statement: Node<'t>, name: &str) -> Node<'t> {
    let is_function_wide =
        syntax.dialect == Dialect::Python || statement.kind() == "variable_declaration";
    let holds = |node: &Node| {
        if syntax.dialect == Dialect::Python {
            return matches!(
                node.kind(),
                "class_definition" | "list_comprehension" | "generator_expression"
            ) || (is_function(*node)
                && !hands_outward(syntax, *node, name, "nonlocal_statement"));
        }
        is_function(*node)
            || is_class_body(*node)
            || (!is_function_wide && BLOCKS.contains(&node.kind()))
    };
    match outwards_from(statement).find(holds) {
        Some(scope)
            if syntax.dialect == Dialect::Python
                && hands_outward(syntax, scope, name, "global_statement") =>
        {
            syntax.root()
        }
        Some(scope) => scope,
        None => syntax.root(),
    }
}

/// Whether a Python function says `global name`, or `nonlocal name`.
fn hands_outward(syntax: &Syntax, function: Node, name: &str, kind: &str) -> bool {
    let is_compound = |node: Node| {
        node.kind() == "block"
            || node.kind().ends_with("_statement")
            || node.kind().ends_with("_clause")
    };
    let statements =
        descendants(function, is_compound).into_iter().filter(|node| node.kind() == kind);
    statements.flat_map(children).any(|listed| syntax.text(listed) == name)
}
