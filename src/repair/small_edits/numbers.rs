//! Another constant, and an expression that is off by one.

use super::Rank::{Likely, Possible, Unlikely};
use super::sizes::{is_in_a_size, is_size};
use super::{Collection, Slip};
use crate::syntax::{Construct, Part, children, is_assignment, without_brackets};
use indexmap::IndexSet;
use tree_sitter::Node;

const MOST_OTHER_NUMBERS: usize = 6;

pub fn propose(all: &mut Collection) {
    let literals = all.all(Construct::NumberLiteral);
    let in_source = literals.iter().map(|literal| all.text(*literal));
    let words = all.clues.expected.split_whitespace().take(2).chain(in_source);
    let others: IndexSet<i128> = words.filter_map(|word| word.parse().ok()).collect();
    let others: Vec<_> =
        others.into_iter().filter(|it| it.abs() > 1).take(MOST_OTHER_NUMBERS).collect();
    for literal in literals {
        other_constants(all, literal, &others);
    }
    for node in all.nodes.clone() {
        factors_off_by_one(all, node);
        if !Construct::NumberLiteral.matches(node)
            && is_whole_value(all, node)
            && all.functions.may_be_a_number(node)
        {
            let is_bound = node.parent().is_some_and(|it| {
                Construct::ArgumentList.matches(it)
                    || is_size(node)
                    || Construct::Subscript.matches(it)
            });
            let rank = if is_bound { Likely } else { Possible };
            let text = all.text(node);
            for sign in ["+", "-"] {
                all.replace(node, format!("{text} {sign} 1"), rank, Slip::OffByOne);
            }
        }
    }
}

/// These need brackets.
fn factors_off_by_one<'a>(all: &mut Collection<'a>, node: Node<'a>) {
    let mut operations = all.syntax.operations(node);
    operations.retain(|it| ["*", "/", "//", "%", "**"].contains(&it.operator));
    for factor in operations.iter().flat_map(|it| [it.left, it.right]) {
        if !Construct::NumberLiteral.matches(factor) && all.functions.may_be_a_number(factor) {
            let text = all.text(without_brackets(factor));
            for sign in ["+", "-"] {
                all.replace(factor, format!("({text} {sign} 1)"), Possible, Slip::OffByOne);
            }
        }
    }
}

fn other_constants(all: &mut Collection, literal: Node, others: &[i128]) {
    // `-1` changes as a whole.
    let node =
        literal.parent().filter(|it| all.text(*it).strip_prefix('-') == Some(all.text(literal)));
    let node = node.unwrap_or(literal);
    let starts_a_variable = node.parent().is_some_and(|parent| {
        Part::Initial.of(parent) == Some(node)
            || (is_assignment(parent) && Part::Right.of(parent) == Some(node))
    });
    if starts_a_variable {
        for extreme in all.syntax.slips().extremes {
            all.replace(node, *extreme, Likely, Slip::StartingValue);
        }
    }
    let written = all.text(node).replace('_', "");
    if !all.syntax.has_types() && written.parse::<i64>().is_ok() && all.clues.expected.contains('.')
    {
        all.replace(node, format!("{written}.0"), Likely, Slip::Value);
    }
    let Some(value) = written.parse::<i64>().ok().map(i128::from) else { return };
    if is_in_a_size(literal) && all.syntax.has_types() {
        return;
    }
    let (near, far) = if starts_a_variable {
        (Slip::StartingValue, Slip::StartingValue)
    } else {
        (Slip::OffByOne, Slip::Value)
    };
    for other in [value + 1, value - 1] {
        all.replace(node, other.to_string(), Likely, near);
    }
    // The constant that would make the answer right, were it simply added or taken away.
    if let Some((expected, printed)) = all.clues.first_wrong_number() {
        for other in [value + expected - printed, value - expected + printed] {
            all.replace(node, other.to_string(), Unlikely, far);
        }
    }
    let is_an_operand = node.parent().is_some_and(|it| Construct::BinaryOperation.matches(it));
    if is_an_operand || starts_a_variable || is_whole_value(all, node) {
        for name in all.numbers_in_sight(node) {
            all.replace(node, name, Unlikely, far);
        }
    }
    for other in [0, 1, -1, -value, value + 2, value - 2, value / 10].iter().chain(others) {
        let rank = if other.abs() <= 1 { Possible } else { Unlikely };
        all.replace(node, other.to_string(), rank, far);
    }
}

/// Whether it is read, and stands where `+ 1` can follow it with no brackets.
pub(super) fn is_whole_value(all: &Collection, node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    if let Some(operation) = all.syntax.operations(parent).last() {
        let is_compared =
            ["<", "<=", ">", ">=", "==", "!=", "===", "!=="].contains(&operation.operator);
        let is_printed = operation.operator == "<<";
        return is_compared || (operation.right == node && (is_assignment(parent) || is_printed));
    }
    let is_index =
        |subscript: Node| Part::Index.of(subscript).is_some_and(|it| without_brackets(it) == node);
    // Python's slices have no construct of their own.
    let is_in_an_index = parent.parent().is_some_and(|outer| {
        is_index(outer) || (Part::Index.of(outer) == Some(parent) && all.text(parent).contains(':'))
    });
    Construct::ArgumentList.matches(parent)
        || Construct::Sequence.matches(parent)
        || Construct::Return.matches(parent)
        || (Construct::Lambda.matches(parent)
            && Part::Body.of(parent) == Some(node)
            && !Construct::Body.matches(node))
        || Part::Initial.of(parent) == Some(node)
        || (Construct::Conditional.matches(parent) && children(parent).last() == Some(&node))
        || is_index(parent)
        || is_in_an_index
        || is_size(node)
}
