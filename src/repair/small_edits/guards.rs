//! A case that needs handling of its own: a missing way out, or a missing part of a condition.

use super::Rank::{Likely, Possible, Unlikely};
use super::strings::escaped;
use super::{Collection, Slip};
use crate::syntax::{
    Construct, Part, ancestors, children, condition_of, contains, fill, is_function, is_loop,
};
use indexmap::IndexSet;
use tree_sitter::Node;

/// Only the first statements read the sizes that a special case would ask about.
const OPENING_STATEMENTS: usize = 8;
const MOST_SIZES: usize = 3;
const LONGEST_SPECIAL_ANSWER: usize = 20;

pub fn propose(all: &mut Collection) {
    for branch in all.all(Construct::If) {
        ways_out(all, branch);
        further_conditions(all, branch);
    }
    special_cases(all);
}

fn ways_out(all: &mut Collection, branch: Node) {
    let is_in_a_loop = ancestors(branch).take_while(|it| !is_function(*it)).any(is_loop);
    let jumps = ["break", "continue"].into_iter().filter(|_| is_in_a_loop);
    let exit = Some(all.syntax.spellings().exit).filter(|_| all.clues.prints_too_much());
    let Some(body) = Part::Consequence.of(branch) else { return };
    for (jump, rank) in jumps.map(|jump| (jump, Possible)).chain(exit.map(|exit| (exit, Likely))) {
        all.write(&[branch], rank, Slip::MissingStatement, |writer| {
            writer.at_end_of(body, &[jump.into()])
        });
    }
}

fn further_conditions(all: &mut Collection, branch: Node) {
    let Some(condition) = condition_of(branch) else { return };
    let (text, and) = (all.text(condition), all.syntax.slips().conjunction);
    let is_a_choice =
        all.syntax.operations(condition).iter().any(|it| ["||", "or"].contains(&it.operator));
    let text = if is_a_choice { format!("({text})") } else { text.to_owned() };
    for name in all.numbers_in_sight(condition) {
        all.replace(condition, format!("{text} {and} {name} > 0"), Unlikely, Slip::Condition);
    }
}

/// Only for the least values, where a method that is otherwise right often has nothing to work on.
fn special_cases(all: &mut Collection) {
    let (functions, answer) = (all.functions, all.clues.expected.trim());
    let first_line = all.clues.input.lines().next().unwrap_or("").split_whitespace();
    let values = IndexSet::<_>::from_iter(first_line.filter(|it| ["0", "1", "2"].contains(it)));
    if answer.len() > LONGEST_SPECIAL_ANSWER || answer.contains('\n') {
        return;
    }
    let text = format!("\"{}\"", escaped(answer));
    let main = functions.all.iter().find(|function| function.name == "main");
    let opening = children(main.map_or(all.syntax.root(), |main| main.body));
    for statement in opening.into_iter().take(OPENING_STATEMENTS) {
        if is_function(statement) || is_loop(statement) {
            continue;
        }
        let declared = functions.declarations.iter();
        let declared = declared.filter(|it| contains(statement, it.node) && !it.is_parameter);
        let mut used = functions.uses_in(statement);
        used.retain(|(node, _)| functions.may_be_a_number(*node));
        let names = used.into_iter().map(|(_, it)| it).chain(declared).map(|it| it.name);
        let names = IndexSet::<_>::from_iter(names).into_iter().take(MOST_SIZES);
        for (name, value) in names.flat_map(|name| values.iter().map(move |value| (name, value))) {
            let parts = [("{condition}", &*format!("{name} == {value}")), ("{text}", &text)];
            let added = fill(all.syntax.slips().special_case, &parts);
            all.write(&[statement], Unlikely, Slip::SpecialCase, |writer| {
                writer.after(statement, &[added])
            });
        }
    }
}
