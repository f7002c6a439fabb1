//! Another variable, a word that is like the right one, and two things in the wrong order.

use super::Rank::{self, Likely, Possible, Unlikely, Usual};
use super::{Collection, Slip};
use crate::syntax::{
    Construct, Declaration, Edits, Part, children, contains, is_assignment, is_function, is_loop,
    line_of, outwards_from,
};
use indexmap::{IndexMap, IndexSet};
use tree_sitter::Node;

/// Of the variables in sight, only so many of the nearest are tried at each use.
const MOST_OTHERS: usize = 10;
const MOST_OTHERS_THROUGHOUT: usize = 4;

pub fn propose(all: &mut Collection) {
    for node in all.nodes.clone() {
        similar_words(all, node);
        other_variables(all, node);
        swaps(all, node);
        if is_loop(node) || Construct::If.matches(node) {
            other_variables_throughout(all, node);
        }
    }
    unknown_names(all);
}

fn rename(all: &mut Collection, changes: &[(Node, &str)], rank: Rank) {
    let mut edits = Edits::default();
    changes.iter().for_each(|(node, name)| edits.replace(node.byte_range(), *name));
    let touched = Vec::from_iter(changes.iter().map(|(node, _)| *node));
    all.add(edits, &touched, rank, Slip::Variable);
}

/// One variable is used for another all through a statement, or two for each other.
fn other_variables_throughout<'a>(all: &mut Collection<'a>, statement: Node<'a>) {
    let functions = all.functions;
    let mut uses: IndexMap<&str, (&Declaration, Vec<Node>)> = IndexMap::new();
    for (node, declared) in functions.uses_in(statement) {
        if !contains(statement, declared.node) && !functions.holds_a_function(declared) {
            uses.entry(declared.name).or_insert((declared, Vec::new())).1.push(node);
        }
    }
    for (own, nodes) in uses.values().filter(|(_, nodes)| nodes.len() > 1) {
        for other in others_in_sight(all, nodes[0], own).into_iter().take(MOST_OTHERS_THROUGHOUT) {
            let mut changes = Vec::from_iter(nodes.iter().map(|node| (*node, other.name)));
            rename(all, &changes, Unlikely);
            if let Some((_, theirs)) = uses.get(other.name).filter(|_| are_a_pair(own, other)) {
                changes.extend(theirs.iter().map(|node| (*node, own.name)));
                changes.sort_by_key(|(node, _)| node.start_byte());
                rename(all, &changes, Possible);
            }
        }
    }
}

/// A name that nothing declares, on the line that crashed, is often a misspelt one.
fn unknown_names(all: &mut Collection) {
    let (functions, Some((line, _))) = (all.functions, all.clues.fault) else { return };
    // A compiler would have refused them.
    if all.syntax.has_types() {
        return;
    }
    let mut unknown = all.all(Construct::Identifier);
    unknown.retain(|node| {
        let is_called = node.parent().is_some_and(|it| Part::Called.of(it) == Some(*node));
        !is_called && functions.declaration_of(all.text(*node), *node).is_none()
    });
    let on_the_line = unknown.iter().filter(|node| line_of(**node) == line);
    let wrong_names = IndexSet::<_>::from_iter(on_the_line.map(|node| all.text(*node)));
    let declared = IndexSet::<_>::from_iter(functions.declarations.iter().map(|it| it.name));
    for wrong in wrong_names {
        let places = Vec::from_iter(unknown.iter().filter(|node| all.text(**node) == wrong));
        for name in &declared {
            let changes = Vec::from_iter(places.iter().map(|node| (**node, *name)));
            rename(all, &changes, if strsim::jaro(wrong, name) > 0.7 { Usual } else { Possible });
        }
    }
}

fn similar_words(all: &mut Collection, node: Node) {
    if node.named_child_count() > 0 || all.functions.variable_at(node).is_some() {
        return;
    }
    let word = all.text(node).trim_end_matches(';');
    let bytes = node.start_byte()..node.start_byte() + word.len();
    let groups =
        all.syntax.slips().alike.iter().filter(|group| group.split(' ').any(|it| it == word));
    for other in groups.flat_map(|group| group.split(' ')) {
        all.replace_within(node, bytes.clone(), other, Usual, Slip::Word);
    }
}

/// As `rows` and `cols` are, or `i` and `j`.
fn are_a_pair(one: &Declaration, other: &Declaration) -> bool {
    one.node == other.node || one.name.len() + other.name.len() == 2
}

/// Those that could stand in the place of `own` at `node`, the nearest first.
fn others_in_sight<'a>(
    all: &Collection<'a>,
    node: Node,
    own: &Declaration<'a>,
) -> Vec<&'a Declaration<'a>> {
    let functions = all.functions;
    let is_in_a_lambda =
        outwards_from(node).find(|it| is_function(*it)).filter(|it| Construct::Lambda.matches(*it));
    let is_candidate = |other: &&Declaration| {
        other.name != own.name
            && other.name != "_"
            && functions
                .declaration_of(other.name, node)
                .is_some_and(|seen| std::ptr::eq(seen, *other))
            && (!contains(other.node, node)
                || !all.syntax.has_types()
                || other.name.as_ptr() < all.text(node).as_ptr())
            && other.needs_an_object == own.needs_an_object
            && is_in_a_lambda
                .is_none_or(|lambda| !all.syntax.has_types() || contains(lambda, other.node))
            && !functions.holds_a_function(other)
    };
    let has_its_type = |other: &&Declaration| functions.type_of(other) == functions.type_of(own);
    let mut others: Vec<_> =
        functions.declarations.iter().filter(is_candidate).filter(has_its_type).collect();
    others.sort_by_key(|other| other.node.start_byte().abs_diff(node.start_byte()));
    others
}

fn other_variables(all: &mut Collection, node: Node) {
    let functions = all.functions;
    let Some(own) = functions.variable_at(node).filter(|own| !functions.holds_a_function(own))
    else {
        return;
    };
    let is_written =
        node.parent().is_some_and(|it| is_assignment(it) && Part::Left.of(it) == Some(node));
    for other in others_in_sight(all, node, own).into_iter().take(MOST_OTHERS) {
        let is_passed_on = own.is_parameter
            && node.parent().is_some_and(|it| Construct::ArgumentList.matches(it))
            && contains(own.scope, other.node);
        let rank = match (is_written, are_a_pair(own, other) || is_passed_on) {
            (true, _) => Unlikely,
            (_, true) => Likely,
            _ => Possible,
        };
        all.replace(node, other.name, rank, Slip::Variable);
    }
}

fn swaps(all: &mut Collection, node: Node) {
    let parts = children(node);
    let mut pairs: Vec<[Node; 2]> = Vec::new();
    if [Construct::ArgumentList, Construct::Unpacking].iter().any(|it| it.matches(node)) {
        let is_swappable =
            |it: &Node| !all.syntax.has_types() || all.functions.may_be_a_number(*it);
        pairs.extend(
            parts
                .windows(2)
                .map(|pair| [pair[0], pair[1]])
                .filter(|pair| pair.iter().all(is_swappable)),
        );
    }
    if let (Some(second), Some(first)) =
        (Part::Index.of(node), parts.first().and_then(|inner| Part::Index.of(*inner)))
    {
        pairs.push([first, second]);
    }
    if let Some(operation) = all.syntax.operations(node).first().filter(|it| it.operator == ">>") {
        pairs.extend(
            all.syntax
                .operations(operation.left)
                .first()
                .map(|inner| [inner.right, operation.right]),
        );
    }
    for [first, second] in pairs {
        let between = &all.syntax.source[first.end_byte()..second.start_byte()];
        let mut edits = Edits::default();
        edits.replace(
            first.start_byte()..second.end_byte(),
            [all.text(second), between, all.text(first)].concat(),
        );
        all.add(edits, &[node], Likely, Slip::Order);
    }
}
