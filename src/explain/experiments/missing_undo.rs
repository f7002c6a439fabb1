//! Takes back, after a recursive call, a change that was made before it.

use super::inverses::{self, Inverse};
use super::statements::{Writer, is_block, is_jump, is_loop, statement_of};
use super::{Proposal, Subject};
use crate::explain::Kind;
use crate::syntax::{Function, ancestors, children, contains, line_of};
use tree_sitter::Node;

/// A statement before a recursive call, whose change nothing after the call takes back.
#[derive(Clone)]
struct Lasting<'t> {
    statement: Node<'t>,
    inverses: Vec<Inverse>,
    /// Where its inverse could go, likeliest first.
    places: Vec<Place<'t>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Place<'t> {
    After(Node<'t>),
    EndOf(Node<'t>),
}

pub fn proposals(subject: &Subject) -> Vec<Proposal> {
    let mut ranked = Vec::new();
    for (index, function) in subject.functions.recursive() {
        for call in subject.functions.recursive_calls(index) {
            let lasting = lasting_changes(subject, function, call.node);
            for change in &lasting {
                for (way, inverse) in change.inverses.iter().enumerate() {
                    for (order, place) in change.places.iter().enumerate() {
                        let rank = 2 * way + order + usize::from(!inverse.save.is_empty());
                        ranked.push((
                            rank,
                            proposal(subject, function, &[(change.statement, inverse)], *place),
                        ));
                    }
                }
            }
            // Several flags are often set together, and forgotten together.
            let together: Vec<_> =
                lasting.iter().filter(|change| change.places == lasting[0].places).collect();
            if let [first, _, ..] = together[..] {
                let undone: Vec<_> =
                    together.iter().map(|change| (change.statement, &change.inverses[0])).collect();
                ranked.push((3, proposal(subject, function, &undone, first.places[0])));
            }
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, proposal)| proposal).collect()
}

/// Those of the innermost block first.
fn lasting_changes<'t>(subject: &Subject, function: &Function, call: Node<'t>) -> Vec<Lasting<'t>> {
    let Some(own) = statement_of(call) else { return Vec::new() };
    let around = [own].into_iter().chain(ancestors(own)).take_while(|node| *node != function.body);
    let mut lasting = Vec::new();
    let mut is_repeated = false;
    for holder in around {
        is_repeated |= is_loop(holder);
        let Some(block) = holder.parent().filter(|parent| is_block(*parent)) else { continue };
        let mut places = Vec::new();
        // A change made outside a loop must last until the loop has ended.
        if !is_repeated && !is_jump(own) {
            places.push(Place::After(own));
        }
        if holder != own && !is_jump(holder) {
            places.push(Place::After(holder));
        }
        if children(block).last() != Some(&holder) {
            places.push(Place::EndOf(block));
        }
        let earlier = children(block).into_iter().take_while(|statement| *statement != holder);
        for statement in earlier {
            let inverses = inverses::of(subject.functions, statement);
            if !inverses.is_empty()
                && !places.is_empty()
                && !is_undone(subject, own, block, &inverses)
            {
                lasting.push(Lasting { statement, inverses, places: places.clone() });
            }
        }
    }
    lasting
}

/// Whether one of `inverses` already follows the call's statement, inside `block`.
fn is_undone(subject: &Subject, own: Node, block: Node, inverses: &[Inverse]) -> bool {
    let bare = |text: &str| text.replace([' ', '\t', ';'], "");
    let holders = [own]
        .into_iter()
        .chain(ancestors(own))
        .take_while(|node| contains(block, *node) && *node != block);
    let in_blocks = holders.filter(|holder| holder.parent().is_some_and(is_block));
    let mut later = in_blocks.flat_map(|holder| {
        std::iter::successors(holder.next_named_sibling(), Node::next_named_sibling)
    });
    later.any(|statement| {
        let written = bare(subject.syntax().text(statement));
        inverses
            .iter()
            .any(|inverse| inverse.save.is_empty() && bare(&inverse.restore[0]) == written)
    })
}

fn proposal(
    subject: &Subject,
    function: &Function,
    undone: &[(Node, &Inverse)],
    place: Place,
) -> Proposal {
    let mut writer = Writer::new(subject.syntax());
    for (statement, inverse) in undone {
        writer.before(*statement, &inverse.save);
    }
    let restore: Vec<_> =
        undone.iter().rev().flat_map(|(_, inverse)| inverse.restore.clone()).collect();
    match place {
        Place::After(statement) => writer.after(statement, &restore),
        Place::EndOf(block) => writer.at_end_of(block, &restore),
    }
    let changes: Vec<_> =
        undone.iter().map(|(statement, _)| format!("`{}`", subject.quote(*statement))).collect();
    let (changes, name) = (changes.join(", "), function.name);
    let message = text!(
        "What {changes} changed is still there when the call to {name} comes back, so the next choice starts from the wrong state. Take it back after the call.",
        "{changes}(으)로 바꾼 값이 {name} 호출이 끝난 뒤에도 남아 있어서, 다음 선택이 잘못된 상태에서 시작합니다. 호출 뒤에 되돌리세요."
    );
    subject.edit(Kind::MissingUndo, Some(line_of(undone[0].0)), message, writer.edits)
}
