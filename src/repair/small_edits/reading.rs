//! A line of the input that is never read, and reading on past the last one.

use super::Rank::{Likely, Possible, Unlikely};
use super::numbers::is_whole_value;
use super::{Collection, Slip};
use crate::syntax::{Construct, is_block};

pub fn propose(all: &mut Collection) {
    let readings = all.syntax.slips().readings;
    let Some(&line) = readings.first() else { return };
    for statement in all.all(Construct::ExpressionStatement) {
        if all.text(statement).contains(line) && statement.parent().is_some_and(is_block) {
            all.write(&[statement], Possible, Slip::Unread, |writer| {
                writer.before(statement, &[line.into()])
            });
        }
    }
    for cycle in all.all(Construct::Loop) {
        if let Some([before, after]) = all.syntax.slips().until_the_end
            && all.clues.fault.is_some()
            && all.text(cycle).starts_with("while")
        {
            all.write(&[cycle], Possible, Slip::EndOfInput, |writer| {
                writer.nest(cycle, before, after)
            });
        }
    }
    let reads_nothing = !all.syntax.source.contains("input") && !all.syntax.source.contains("std");
    for node in all.nodes.clone() {
        let is_literal =
            Construct::StringLiteral.matches(node) || Construct::NumberLiteral.matches(node);
        let is_variable = all.functions.variable_at(node).is_some() && is_whole_value(all, node);
        let rank = match (is_literal && reads_nothing, is_variable) {
            (true, _) => Likely,
            (_, true) => Unlikely,
            _ => continue,
        };
        readings.iter().for_each(|reading| all.replace(node, *reading, rank, Slip::Unread));
    }
}
