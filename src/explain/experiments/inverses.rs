//! The ways to take back what one statement did.

use crate::syntax::{Dialect, Functions, Syntax, children};
use tree_sitter::Node;

/// Statements, without their semicolons.
#[derive(Clone, PartialEq)]
pub struct Inverse {
    /// These go before the statement, to keep what it overwrites.
    pub save: Vec<String>,
    pub restore: Vec<String>,
}

impl Inverse {
    fn plain(statement: String) -> Self {
        Self { save: Vec::new(), restore: vec![statement] }
    }
}

/// The most natural first. None for a statement that changes nothing that could be taken back.
pub fn of(functions: &Functions, statement: Node) -> Vec<Inverse> {
    let syntax = functions.syntax;
    let Some(&action) = children(statement).first() else { return Vec::new() };
    if statement.kind() != "expression_statement" {
        return Vec::new();
    }
    match action.kind() {
        "assignment"
        | "assignment_expression"
        | "augmented_assignment"
        | "augmented_assignment_expression" => of_assignment(functions, statement, action),
        "update_expression" => {
            let text = syntax.text(action);
            let (from, to) = if text.starts_with("++") || text.ends_with("++") {
                ("++", "--")
            } else {
                ("--", "++")
            };
            let opposite = match text.strip_prefix(from) {
                Some(target) => format!("{to}{target}"),
                None => format!("{}{to}", text.strip_suffix(from).unwrap_or(text)),
            };
            vec![Inverse::plain(opposite)]
        }
        "call" | "call_expression" | "method_invocation" => of_call(functions, action),
        _ => Vec::new(),
    }
}

fn of_assignment(functions: &Functions, statement: Node, action: Node) -> Vec<Inverse> {
    let syntax = functions.syntax;
    let (mut targets, mut value) = (Vec::new(), action);
    while value.kind().contains("assignment")
        && let (Some(left), Some(right)) =
            (value.child_by_field_name("left"), value.child_by_field_name("right"))
    {
        targets.push(left);
        value = right;
    }
    // In Python an assignment may be what makes the variable.
    let is_new = |target: &Node| {
        let names = if target.kind() == "pattern_list" { children(*target) } else { vec![*target] };
        names.iter().any(|name| {
            functions
                .declaration_of(syntax.text(*name), *name)
                .is_some_and(|declared| declared.node == action)
        })
    };
    let Some(&first) = targets.first() else { return Vec::new() };
    if targets.iter().any(is_new) {
        return Vec::new();
    }
    let with_value = |new: &str| {
        Inverse::plain(format!("{}{new}", &syntax.source[action.start_byte()..value.start_byte()]))
    };
    let operator =
        syntax.source[first.end_byte()..].trim_start().split('=').next().unwrap_or_default();
    let with_operator = |new: &str| {
        let rest = syntax.source[first.end_byte()..action.end_byte()].replacen(operator, new, 1);
        Inverse::plain(format!("{}{rest}", syntax.text(first)))
    };
    let is_swap = matches!(first.kind(), "pattern_list" | "array_pattern");
    let natural = match (operator, opposite_literal(syntax.text(value))) {
        ("+", _) => Some(with_operator("-")),
        ("-", _) => Some(with_operator("+")),
        ("^", _) => Some(with_operator("^")),
        ("|", _) => Some(with_operator("^")),
        ("", Some(opposite)) => Some(with_value(opposite)),
        ("", None) if is_swap => Some(Inverse::plain(syntax.text(action).to_owned())),
        _ => None,
    };
    let targets: Vec<_> = targets.iter().map(|target| syntax.text(*target)).collect();
    natural.into_iter().chain([saved(syntax, statement, &targets)]).collect()
}

fn opposite_literal(literal: &str) -> Option<&'static str> {
    let pairs = [("true", "false"), ("True", "False"), ("1", "0")];
    pairs.iter().find_map(
        |&(yes, no)| if literal == yes { Some(no) } else { (literal == no).then_some(yes) },
    )
}

fn saved(syntax: &Syntax, statement: Node, targets: &[&str]) -> Inverse {
    let mut inverse = Inverse { save: Vec::new(), restore: Vec::new() };
    for (number, target) in targets.iter().enumerate() {
        let name = fresh_name(syntax, statement, number);
        inverse.save.push(match syntax.dialect {
            Dialect::C => format!("__typeof__({target}) {name} = {target}"),
            Dialect::Cpp => format!("auto {name} = {target}"),
            Dialect::Java => format!("var {name} = {target}"),
            Dialect::JavaScript | Dialect::Rust => format!("const {name} = {target}"),
            Dialect::Python => format!("{name} = {target}"),
        });
        inverse.restore.insert(0, format!("{target} = {name}"));
    }
    inverse
}

/// A name that the source does not have, nor gets from another statement's inverse.
fn fresh_name(syntax: &Syntax, statement: Node, number: usize) -> String {
    let line = statement.start_position();
    let is_alone =
        statement.prev_named_sibling().is_none_or(|before| before.end_position().row != line.row);
    let mut name = format!("old{}", line.row + 1);
    if !is_alone {
        name += &format!("_{}", line.column);
    }
    name += &"_".repeat(number);
    while syntax.source.contains(&name) {
        name.push('x');
    }
    name
}

fn of_call(functions: &Functions, call: Node) -> Vec<Inverse> {
    let syntax = functions.syntax;
    let Some(arguments) = call.child_by_field_name("arguments") else { return Vec::new() };
    let called = syntax.source[call.start_byte()..arguments.start_byte()].trim_end();
    let (given, last) = (syntax.text(arguments), children(arguments).pop());
    let own_calls = functions.all.iter().flat_map(|function| &function.calls);
    if let Some(own) = own_calls.into_iter().find(|own| own.node == call) {
        if own.targets.iter().any(|&target| functions.all[target].is_recursive) {
            return Vec::new();
        }
        // As in `mark(row, col, true)` or `add(cell, 1)`; otherwise it may be a toggle.
        let with_last = |new: &str| {
            last.map(|last| {
                format!(
                    "{}{new}{}",
                    &syntax.source[call.start_byte()..last.start_byte()],
                    &syntax.source[last.end_byte()..call.end_byte()]
                )
            })
        };
        let last = last.map_or("", |last| syntax.text(last));
        let negated = if last == "1" { with_last("-1") } else { None };
        let calls = [
            opposite_literal(last).and_then(with_last),
            negated,
            Some(syntax.text(call).to_owned()),
        ];
        return calls.into_iter().flatten().map(Inverse::plain).collect();
    }
    if called.ends_with("swap") {
        return vec![Inverse::plain(syntax.text(call).to_owned())];
    }
    let Some((container, method)) = called.rsplit_once('.') else { return Vec::new() };
    let by_value = |name: &str| format!("{name}{given}");
    let removals = match (syntax.dialect, method) {
        (Dialect::Cpp, "push_back" | "emplace_back") => vec!["pop_back()".into()],
        (Dialect::Cpp, "push_front") => vec!["pop_front()".into()],
        (Dialect::Cpp, "insert") => vec![by_value("erase")],
        (Dialect::Cpp, "erase") => vec![by_value("insert")],
        (_, "push") | (Dialect::Python, "append") => vec!["pop()".into()],
        (Dialect::Python, "appendleft") => vec!["popleft()".into()],
        (Dialect::Python, "add") => vec![by_value("remove")],
        (Dialect::Python | Dialect::Java, "remove") | (Dialect::JavaScript, "delete") => {
            vec![by_value("add")]
        }
        (Dialect::JavaScript, "add") => vec![by_value("delete")],
        (Dialect::JavaScript, "unshift") => vec!["shift()".into()],
        (Dialect::Java, "add") => vec![
            format!("remove({container}.size() - 1)"),
            by_value("remove"),
            "removeLast()".into(),
        ],
        (Dialect::Java, "addLast" | "offerLast" | "offer") => vec!["removeLast()".into()],
        (Dialect::Java, "addFirst" | "offerFirst") => vec!["removeFirst()".into()],
        (Dialect::Java, "append") => {
            let builder = container.split(".append").next().unwrap_or(container);
            let name = fresh_name(syntax, call, 0);
            let (save, restore) = (
                format!("int {name} = {builder}.length()"),
                format!("{builder}.setLength({name})"),
            );
            return vec![Inverse { save: vec![save], restore: vec![restore] }];
        }
        _ => Vec::new(),
    };
    removals
        .into_iter()
        .map(|removal: String| Inverse::plain(format!("{container}.{removal}")))
        .collect()
}
