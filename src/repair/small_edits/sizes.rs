//! An array, or a bound, that is too small.

use super::Rank::{Possible, Usual};
use super::{Collection, Slip};
use crate::judge::Crash;
use crate::syntax::{Code, Construct, Part, ancestors, children, subtree};
use tree_sitter::Node;

/// From this size on, a constant is more likely a bound than a value of the problem's.
const LEAST_BOUND: i128 = 10;

pub fn propose(all: &mut Collection) {
    let overrun = overrun_sizes(all);
    for node in [Construct::NumberLiteral, Construct::MacroBody].map(|it| all.all(it)).concat() {
        let Ok(value) = all.text(node).trim().replace('_', "").parse::<i64>().map(i128::from)
        else {
            continue;
        };
        let is_at_fault = overrun.contains(&node);
        let is_size = is_at_fault || is_in_a_size(node);
        if value.abs() >= LEAST_BOUND || is_size {
            let rank = if is_at_fault { Usual } else { Possible };
            let bytes = node.start_byte()..node.start_byte() + all.text(node).trim_end().len();
            for factor in [1, 2, 10, 100, 1000].into_iter().skip(usize::from(!is_size)) {
                let larger = (factor * value + 1).to_string();
                all.replace_within(node, bytes.clone(), larger, rank, Slip::TooSmall);
            }
        }
    }
}

pub fn is_size(node: Node) -> bool {
    node.parent().is_some_and(|parent| {
        Part::Size.of(parent) == Some(node) || Construct::Size.matches(parent)
    })
}

pub fn is_in_a_size(literal: Node) -> bool {
    ancestors(literal).take(2).chain([literal]).any(is_size)
}

/// The numbers that give their sizes to the arrays of a line that went out of bounds.
fn overrun_sizes<'a>(all: &Collection<'a>) -> Vec<Node<'a>> {
    let fault = all.clues.fault.filter(|(_, kind)| *kind == Crash::OUT_OF_BOUNDS);
    let Some(line) =
        fault.and_then(|(line, _)| all.syntax.source.lines().nth(line.checked_sub(1)?))
    else {
        return Vec::new();
    };
    let (line, functions) = (Code::new(line, None), all.functions);
    let on_the_line = functions.declarations.iter().filter(|it| line.mentions(it.name) > 0);
    let parts = on_the_line.flat_map(|it| subtree(functions.declarator_of(it)));
    let parts = Vec::from_iter(parts.filter(|part| is_in_a_size(*part)));
    // A size may be a constant or a macro with a name.
    let names_a_size = |value: &Node| {
        let name = value.parent().and_then(|definition| children(definition).first().copied());
        name.is_some_and(|name| {
            name != *value && parts.iter().any(|it| all.text(*it) == all.text(name))
        })
    };
    let named = [Construct::NumberLiteral, Construct::MacroBody].map(|it| all.all(it)).concat();
    let mut sizes = Vec::from_iter(named.into_iter().filter(names_a_size));
    sizes.extend(parts);
    sizes
}
