//! Another operator, a missing or extra negation, and an operand too many.

use super::Rank::{self, Likely, Possible, Unlikely, Usual};
use super::{Collection, Slip};
use crate::syntax::{
    Construct, Dialect, Edits, Part, children, condition_of, fill, statements_in, without_brackets,
};
use tree_sitter::Node;

const BOUNDARIES: [&str; 2] = ["< <=", "> >="];
/// Each group's operators may stand for one another.
const GROUPS: [(&str, Rank, Slip); 12] = [
    ("< <= > >= == !=", Likely, Slip::Condition),
    ("=== !==", Likely, Slip::Condition),
    ("&& ||", Usual, Slip::Condition),
    ("and or", Usual, Slip::Condition),
    ("+ -", Likely, Slip::Operator),
    ("/ %", Likely, Slip::Operator),
    ("// %", Likely, Slip::Operator),
    ("+ - * /", Possible, Slip::Operator),
    ("= += -=", Likely, Slip::Operator),
    ("+= *=", Possible, Slip::Operator),
    ("/= //=", Usual, Slip::Operator),
    ("& | ^", Possible, Slip::Operator),
];

pub fn propose(all: &mut Collection) {
    for node in all.nodes.clone() {
        other_operators(all, node);
        if Construct::Increment.matches(node) {
            let text = all.text(node);
            let other = if text.contains("++") {
                text.replace("++", "--")
            } else {
                text.replace("--", "++")
            };
            all.replace(node, other, Possible, Slip::Operator);
        }
        if Construct::Negation.matches(node)
            && let [operand] = children(node)[..]
        {
            all.replace(node, all.text(operand), Likely, Slip::Operator);
        }
        if let Some(condition) = condition_of(node).filter(|it| all.text(*it) != "true") {
            let negated = fill(all.syntax.slips().negation, &[("{}", all.text(condition))]);
            all.replace(condition, negated, Possible, Slip::Condition);
        }
        if Construct::If.matches(node) {
            swapped_branches(all, node);
            all.replace_within(
                node,
                node.start_byte()..node.start_byte() + 2,
                "while",
                Possible,
                Slip::Word,
            );
        }
    }
}

/// Only their last statements: to swap them whole is to negate the condition.
fn swapped_branches(all: &mut Collection, branch: Node) {
    let other = Part::Alternative.of(branch).and_then(|it| match Construct::Else.matches(it) {
        true => children(it).pop(),
        false => Some(it),
    });
    let last = |body: Option<Node<'_>>| statements_in(body?).pop().map(|it| it.byte_range());
    if let (Some(one), Some(other)) = (last(Part::Consequence.of(branch)), last(other)) {
        let mut edits = Edits::default();
        edits.replace(one.clone(), &all.syntax.source[other.clone()]);
        edits.replace(other, &all.syntax.source[one]);
        all.add(edits, &[branch], Unlikely, Slip::Placement);
    }
}

fn other_operators<'a>(all: &mut Collection<'a>, node: Node<'a>) {
    let operations = all.syntax.operations(node);
    for operation in &operations {
        let (operator, start) = (operation.operator, operation.operator_start);
        let are_numbers =
            [operation.left, operation.right].iter().all(|it| all.functions.may_be_a_number(*it));
        let boundaries = BOUNDARIES.map(|group| (group, Usual, Slip::Boundary));
        for (group, rank, slip) in boundaries.into_iter().chain(GROUPS) {
            let fits = group.split(' ').any(|it| it == operator)
                && (are_numbers || slip != Slip::Operator)
                && (!group.contains("//") || all.syntax.dialect == Dialect::Python);
            for other in group.split(' ').filter(|_| fits) {
                let orders_objects = all.syntax.dialect == Dialect::Java
                    && !are_numbers
                    && operator.ends_with('=') != other.ends_with('=')
                    && ["==", "!="].contains(&operator);
                if other != operator && !orders_objects {
                    // The whole operation, so that the message shows it.
                    let text = all.text(node);
                    let at = start - node.start_byte();
                    all.replace(
                        node,
                        [&text[..at], other, &text[at + operator.len()..]].concat(),
                        rank,
                        slip,
                    );
                }
            }
        }
        if operations.len() > 1 {
            continue;
        }
        let (left, right) = (all.text(operation.left), all.text(operation.right));
        if ["&&", "||", "and", "or"].contains(&operator) {
            for kept in [left, right] {
                all.replace(node, kept, Possible, Slip::Condition);
            }
        } else if all.functions.may_be_a_number(node) {
            let is_by_one = right == "1" && ["+", "-"].contains(&operator);
            let (rank, slip) =
                if is_by_one { (Usual, Slip::OffByOne) } else { (Possible, Slip::Operator) };
            all.replace(node, left, rank, slip);
            all.replace(node, right, Unlikely, Slip::Operator);
            if !["+", "*"].contains(&operator) {
                all.replace(node, format!("{right} {operator} {left}"), Possible, Slip::Order);
            }
            if ["/", "//"].contains(&operator) {
                all.replace(
                    node,
                    format!("({left} + {right} - 1) {operator} {right}"),
                    Possible,
                    Slip::Operator,
                );
            }
        }
        let item = left.strip_prefix('[').and_then(|inside| inside.strip_suffix(']'));
        for (_, form) in all.syntax.slips().operations.iter().filter(|(own, _)| *own == operator) {
            let fits = if form.contains("{item}") {
                item.is_some()
            } else {
                are_numbers || operator.ends_with('=')
            };
            if fits {
                let right = if form.contains("({right})") {
                    all.text(without_brackets(operation.right))
                } else {
                    right
                };
                let parts = [("{left}", left), ("{right}", right), ("{item}", item.unwrap_or(""))];
                all.replace(node, fill(form, &parts), Usual, Slip::Operator);
            }
        }
    }
}
