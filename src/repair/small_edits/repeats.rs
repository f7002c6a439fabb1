//! A slip that is made more than once: on one line, or all through the source.

use super::{Collection, Rank, Slip, SmallEdit, covering};
use crate::syntax::Edits;
use crate::variant::Alternative;
use indexmap::IndexMap;

/// It joins the edits that the others have proposed, so it comes last.
pub fn propose(all: &mut Collection) {
    let source = &all.syntax.source;
    let mut alike: IndexMap<_, Vec<&SmallEdit>> = IndexMap::new();
    for edit in
        all.edits.iter().filter(|edit| edit.rank <= Rank::Likely && !edit.slip.changes_flow())
    {
        if let [(bytes, new)] = &Vec::from_iter(edit.alternative.fix.replacements())[..] {
            let change = (&source[bytes.clone()], *new);
            let is_of_an_operator = matches!(edit.slip, Slip::Boundary | Slip::Condition);
            let change = if is_of_an_operator { differing_parts(change) } else { change };
            for place in [Some(edit.line), None] {
                alike.entry((change, place)).or_default().push(edit);
            }
        }
    }
    let joined = alike.into_values().filter(|group| group.len() > 1).filter_map(|group| {
        let mut edits = Edits::default();
        let parts = group.iter().flat_map(|edit| edit.alternative.fix.replacements());
        parts.for_each(|(bytes, text)| edits.replace(bytes, text));
        let scope = group.iter().map(|edit| edit.alternative.scope.clone()).reduce(covering)?;
        let alternative = Alternative { fix: edits.into_fix(source)?, scope, changes_flow: false };
        Some(SmallEdit {
            alternative,
            rank: Rank::Possible,
            slip: group[0].slip,
            line: group[0].line,
        })
    });
    let joined: Vec<_> = joined.collect();
    all.edits.extend(joined);
}

/// Two texts, without the start and the end that they share.
fn differing_parts<'a>((mut old, mut new): (&'a str, &'a str)) -> (&'a str, &'a str) {
    while let Some(first) = old.chars().next().filter(|first| new.starts_with(*first)) {
        (old, new) = (&old[first.len_utf8()..], &new[first.len_utf8()..]);
    }
    while let Some(last) = old.chars().next_back().filter(|last| new.ends_with(*last)) {
        (old, new) = (&old[..old.len() - last.len_utf8()], &new[..new.len() - last.len_utf8()]);
    }
    (old, new)
}
