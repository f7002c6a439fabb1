//! Where the recursions of several solutions first go different ways.

use super::{Call, Recording, Value};

/// The place of the first call that differs, or that one of them does not make.
/// `None` if they are alike as far as all were recorded.
pub fn first_parting(recordings: &[Recording]) -> Option<usize> {
    let (first, others) = recordings.split_first()?;
    for index in 0.. {
        let is_out_of_view =
            |recording: &Recording| index >= recording.calls.len() && recording.has_unseen_calls();
        if recordings.iter().any(is_out_of_view)
            || recordings.iter().all(|recording| index >= recording.calls.len())
        {
            break;
        }
        let differs = |other: &Recording| match (first.calls.get(index), other.calls.get(index)) {
            (Some(ours), Some(theirs)) => !are_alike(ours, theirs),
            (ours, theirs) => ours.is_some() != theirs.is_some(),
        };
        if others.iter().any(differs) {
            return Some(index);
        }
    }
    None
}

/// Variants name their functions freely and pass different things along. So this compares the depth,
/// and the plain arguments: all of them where both have as many, else those of the same name.
fn are_alike(ours: &Call, theirs: &Call) -> bool {
    fn plain(call: &Call) -> Vec<(&str, String)> {
        let arguments = call.entry.arguments.iter();
        let plain = arguments.filter(|argument| {
            matches!(*argument.value, Value::Plain(_)) && !argument.value.is_unknown()
        });
        plain.map(|argument| (&*argument.name, in_common_spelling(&argument.value))).collect()
    }
    let (our_arguments, their_arguments) = (plain(ours), plain(theirs));
    let agrees = |(place, (name, value)): (usize, &(&str, String))| {
        let namesake = their_arguments.iter().find(|(other, _)| other == name);
        let counterpart = if our_arguments.len() == their_arguments.len() {
            namesake.or(their_arguments.get(place))
        } else {
            namesake
        };
        counterpart.is_none_or(|(_, other)| other == value)
    };
    ours.depth == theirs.depth && our_arguments.iter().enumerate().all(agrees)
}

/// `True` is `true`, and `'a'` is `"a"`.
fn in_common_spelling(value: &Value) -> String {
    value.to_string().replace('\'', "\"").replace("True", "true").replace("False", "false")
}
