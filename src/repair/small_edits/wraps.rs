//! A call that is missing around a value, or is one too many.

use super::Rank::{Likely, Possible, Unlikely, Usual};
use super::numbers::is_whole_value;
use super::{Collection, Slip};
use crate::syntax::{Construct, Part, children, fill, is_call, is_loop};
use tree_sitter::Node;

/// A constant this large may be what answers are taken modulo.
const LEAST_MODULUS: u64 = 1000;
/// A language lists its wraps in the order of how often they are needed.
const COMMON_WRAPS: usize = 10;

pub fn propose(all: &mut Collection) {
    let literals = all.all(Construct::NumberLiteral).into_iter().map(|literal| all.text(literal));
    let modulus =
        literals.rev().find(|text| text.parse().is_ok_and(|value: u64| value >= LEAST_MODULUS));
    // The shortest input that fails is often just past the modulus.
    let excess = all.clues.first_wrong_number().map(|(expected, printed)| printed - expected);
    let excess = excess.filter(|it| *it >= LEAST_MODULUS.into()).map(|it| it.to_string());
    let moduli = Vec::from_iter(modulus.into_iter().chain(excess.as_deref()));
    for node in all.nodes.clone() {
        if is_call(node) {
            changed_call(all, node);
        }
        let is_looped_over =
            node.parent().is_some_and(|it| is_loop(it) && Part::Right.of(it) == Some(node));
        let is_literal =
            [Construct::NumberLiteral, Construct::StringLiteral, Construct::KeywordArgument]
                .iter()
                .any(|it| it.matches(node));
        if is_literal || !(is_looped_over || is_whole_value(all, node)) {
            continue;
        }
        let (text, slips) = (all.text(node), all.syntax.slips());
        let is_number = all.functions.may_be_a_number(node) && !is_looped_over;
        for (forms, fits) in
            [(slips.number_wraps, is_number), (slips.wraps, all.syntax.operations(node).is_empty())]
        {
            for (place, form) in forms.iter().enumerate().filter(|_| fits) {
                let rank = match place {
                    0 => Likely,
                    1..COMMON_WRAPS => Possible,
                    _ => Unlikely,
                };
                all.replace(node, fill(form, &[("{}", text)]), rank, Slip::MissingStep);
            }
        }
        for modulus in moduli.iter().filter(|_| is_number) {
            all.replace(node, format!("({text}) % {modulus}"), Unlikely, Slip::MissingStep);
        }
    }
}

fn changed_call(all: &mut Collection, call: Node) {
    let (text, arguments) =
        (all.text(call), Part::Arguments.of(call).map(children).unwrap_or_default());
    for (ending, other) in all.syntax.slips().endings {
        if let Some(start) =
            text.strip_suffix(ending).filter(|_| !other.starts_with(',') || !arguments.is_empty())
        {
            all.replace(
                call,
                [start, other].concat(),
                if ending.len() > 1 { Usual } else { Possible },
                Slip::MissingStep,
            );
        }
    }
    if let [only] = arguments[..]
        && (!all.syntax.has_types()
            || [call, only].iter().all(|it| all.functions.may_be_a_number(*it)))
    {
        all.replace(call, all.text(only), Possible, Slip::MissingStep);
    }
    if all.syntax.has_types() {
        return;
    }
    if let Some(receiver) = Part::Called.of(call).and_then(|called| Part::Receiver.of(called)) {
        all.replace(call, all.text(receiver), Possible, Slip::MissingStep);
    }
    if let [.., before, last] = arguments[..] {
        let (kept, rest) =
            (before.end_byte() - call.start_byte(), last.end_byte() - call.start_byte());
        all.replace(call, [&text[..kept], &text[rest..]].concat(), Possible, Slip::MissingStep);
    }
}
