//! A statement that is missing, is one too many, or is in the wrong place.

use super::Rank::{Likely, Possible, Usual};
use super::{Collection, Slip, prints};
use crate::syntax::{
    Construct, Declaration, Edits, Part, ancestors, children, fill, is_assignment, is_block,
    is_function, is_loop, statements_in,
};
use tree_sitter::Node;

pub fn propose(all: &mut Collection) {
    for node in all.nodes.clone() {
        if is_movable(node) {
            removed(all, node);
            moved(all, node);
            mirrored(all, node);
        }
        if is_loop(node) {
            resets(all, node);
        }
    }
    debug_prints(all);
}

fn is_movable(node: Node) -> bool {
    let kinds = [
        Construct::ExpressionStatement,
        Construct::If,
        Construct::Loop,
        Construct::BreakOrContinue,
    ];
    let is_in_a_heading =
        node.parent().is_some_and(|it| is_loop(it) && Part::Body.of(it) != Some(node));
    kinds.iter().any(|it| it.matches(node)) && !is_in_a_heading
}

fn removed(all: &mut Collection, statement: Node) {
    let rank = match Construct::ExpressionStatement.matches(statement) {
        true if prints(all.text(statement)) && all.clues.prints_too_much() => Usual,
        true => Likely,
        false => Possible,
    };
    all.write(&[statement], rank, Slip::ExtraStatement, |writer| writer.remove(statement));
}

/// Several are often left in together, before the one or two that print the answer.
fn debug_prints(all: &mut Collection) {
    let mut printing = all.all(Construct::ExpressionStatement);
    printing.retain(|statement| prints(all.text(*statement)));
    if all.clues.output.len() <= all.clues.expected.len() {
        return;
    }
    for kept in 1..=2 {
        let extra = &printing[..printing.len().saturating_sub(kept)];
        if extra.len() > 1 {
            all.write(extra, Likely, Slip::ExtraStatement, |writer| {
                extra.iter().for_each(|it| writer.remove(*it))
            });
        }
    }
}

fn moved(all: &mut Collection, statement: Node) {
    let Some(block) = statement.parent().filter(|it| is_block(*it)) else { return };
    let siblings = children(block);
    let Some(at) = siblings.iter().position(|it| *it == statement) else { return };
    let mut move_to = |anchor: Node, is_after: bool, rank| {
        all.write(&[statement, anchor], rank, Slip::Placement, |writer| {
            let text = [writer.text_beside(statement, anchor)];
            writer.remove(statement);
            if is_after { writer.after(anchor, &text) } else { writer.before(anchor, &text) }
        });
    };
    let holder = ancestors(block).take(2).find(|it| is_loop(*it) || Construct::If.matches(*it));
    if let Some(holder) =
        holder.filter(|_| siblings.len() > 1 && !Construct::BreakOrContinue.matches(statement))
    {
        if at + 1 == siblings.len() {
            move_to(holder, true, Likely);
        } else if at == 0 {
            move_to(holder, false, Possible);
        }
    }
    let Some(&previous) = at.checked_sub(1).map(|before| &siblings[before]) else { return };
    if is_movable(previous) {
        move_to(previous, false, Possible);
    }
    let body =
        Part::Body.of(previous).filter(|_| is_loop(previous)).or(Part::Consequence.of(previous));
    if let Some(last) = body.and_then(|body| statements_in(body).pop()) {
        move_to(last, true, Likely);
    }
}

/// `a[x][y] = 1` often needs `a[y][x] = 1` beside it.
fn mirrored(all: &mut Collection, statement: Node) {
    let uses = all.functions.uses_in(statement);
    let is_simple =
        Construct::ExpressionStatement.matches(statement) && all.text(statement).contains('[');
    let [_, (first, a), (second, b), ..] = uses[..] else { return };
    if !is_simple || a.name == b.name || all.functions.type_of(a) != all.functions.type_of(b) {
        return;
    }
    let (mut swapped, start) = (Edits::default(), statement.start_byte());
    for (node, name) in [(first, b.name), (second, a.name)] {
        swapped.replace(node.start_byte() - start..node.end_byte() - start, name);
    }
    if let Some(text) = swapped.apply(all.text(statement).trim_end_matches(';')) {
        all.write(&[statement], Likely, Slip::MissingStatement, |writer| {
            writer.after(statement, &[text])
        });
    }
}

/// Each variable from outside a loop gets its first value again, at the start of every turn.
fn resets(all: &mut Collection, cycle: Node) {
    let functions = all.functions;
    let Some(body) = Part::Body.of(cycle) else { return };
    let Some(&first) = statements_in(body).first() else { return };
    let is_outermost = !ancestors(cycle).any(is_loop);
    let used = functions.uses_in(body);
    let is_from_outside = |declared: &&Declaration| {
        let is_global = !crate::syntax::outwards_from(declared.scope).any(is_function);
        !declared.is_parameter
            && declared.node.end_byte() <= cycle.start_byte()
            && functions
                .declaration_of(declared.name, first)
                .is_some_and(|it| std::ptr::eq(it, *declared))
            && ((is_global && is_outermost)
                || used.iter().any(|(_, it)| std::ptr::eq(*it, *declared)))
    };
    let resets =
        functions.declarations.iter().filter(is_from_outside).filter_map(|it| reset_of(all, it));
    for reset in Vec::from_iter(resets) {
        let rank = if is_outermost { Usual } else { Likely };
        all.write(&[first], rank, Slip::NotReset, |writer| writer.before(first, &[reset]));
    }
}

fn reset_of<'a>(all: &Collection<'a>, declared: &Declaration<'a>) -> Option<String> {
    let (name, slips) = (declared.name, all.syntax.slips());
    let (written_type, declarator) =
        (all.functions.type_of(declared), all.functions.declarator_of(declared));
    let assigned = Part::Right.of(declared.node).filter(|_| is_assignment(declared.node));
    let is_plain = |value: &Node| {
        !Construct::InitializerList.matches(*value) && !Construct::ArgumentList.matches(*value)
    };
    let value =
        Part::Initial.of(declarator).or(assigned).filter(is_plain).map(|value| all.text(value));
    let reads = |value: &str| {
        ["input", "read", "next", "require", "Scanner", "Buffered"]
            .iter()
            .any(|it| value.contains(it))
    };
    let form = match value {
        _ if all.text(declared.node).starts_with("const")
            || all.text(declared.node).contains("final ") =>
        {
            return None;
        }
        Some(value) => return (!reads(value)).then(|| format!("{name} = {value}")),
        None if written_type.ends_with(']') => slips.clearing_array,
        None if written_type.ends_with('>') || written_type == "string" => slips.clearing,
        None if ["int", "long", "long long", "ll", "bool"].contains(&&*written_type) => {
            "{name} = 0"
        }
        None => "",
    };
    (!form.is_empty()).then(|| fill(form, &[("{name}", name)]))
}
