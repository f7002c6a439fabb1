//! Every small edit of a source that mends a slip which people really make, the most natural first.

mod guards;
mod names;
mod numbers;
mod omissions;
mod operators;
mod reading;
mod repeats;
mod sizes;
mod slip;
mod statements;
mod strings;
#[cfg(test)]
mod tests;
mod types;
mod wraps;

pub use slip::{NOT_RESET, SMALL_EDIT, Slip};

use super::proposers::Proposal;
use crate::base::diagnostic::Kind;
use crate::syntax::{Construct, Edits, Functions, Syntax, Writer, descendants, line_of};
use crate::variant::{Alternative, Change};
use indexmap::IndexSet;
use std::collections::HashSet;
use std::ops::Range;
use tree_sitter::Node;

const MOST_EDITS: usize = 4000;
const MOST_NEARBY_NUMBERS: usize = 4;
const MOST_NEARBY_USES: usize = 40;

/// How often an edit of its sort is what a person would have written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Usual,
    Likely,
    Possible,
    Unlikely,
}

pub struct SmallEdit {
    pub alternative: Alternative,
    pub rank: Rank,
    pub slip: Slip,
    pub line: usize,
}

/// What the failing run suggests.
#[derive(Default)]
pub struct Clues {
    pub input: String,
    pub expected: String,
    pub output: String,
    /// The line and the kind of a crash, or of a fault that a checked build saw.
    pub fault: Option<(usize, Kind)>,
}

/// The edits so far, and what the proposers look at.
struct Collection<'a> {
    functions: &'a Functions<'a>,
    syntax: &'a Syntax,
    clues: &'a Clues,
    nodes: Vec<Node<'a>>,
    /// Each use of a variable that may be a number, in source order.
    number_uses: Vec<(Node<'a>, &'a str)>,
    edits: Vec<SmallEdit>,
}

pub fn propose(functions: &Functions, clues: &Clues) -> Vec<SmallEdit> {
    let syntax = functions.syntax;
    let nodes = descendants(syntax.root(), |node| !Construct::Import.matches(node));
    let number_uses = number_uses(functions);
    let mut all = Collection { functions, syntax, clues, nodes, number_uses, edits: Vec::new() };
    for propose in [
        omissions::propose,
        sizes::propose,
        strings::propose,
        operators::propose,
        types::propose,
        statements::propose,
        numbers::propose,
        wraps::propose,
        names::propose,
        reading::propose,
        guards::propose,
        repeats::propose,
    ] {
        propose(&mut all);
    }
    let mut edits = all.edits;
    let is_far_from_the_fault =
        |edit: &SmallEdit| clues.fault.is_some_and(|(line, _)| line != edit.line);
    let lines = Vec::from_iter(syntax.source.lines());
    let words = |text: &str| text.split_whitespace().count();
    let has_wrong_form = clues.fault.is_none() && words(&clues.expected) != words(&clues.output);
    edits.sort_by_cached_key(|edit| {
        // An output of the wrong length most often goes wrong where it is printed.
        let is_suspect = has_wrong_form && lines.get(edit.line - 1).is_some_and(|it| prints(it));
        let rank = if is_suspect && edit.rank == Rank::Possible { Rank::Likely } else { edit.rank };
        (rank, is_far_from_the_fault(edit), edit.rank)
    });
    let mut seen = HashSet::from([crate::inputs::fingerprint(&syntax.source)]);
    edits.retain(|edit| {
        seen.insert(crate::inputs::fingerprint(&edit.alternative.fix.apply(&syntax.source)))
    });
    edits.truncate(MOST_EDITS);
    edits
}

impl Clues {
    fn prints_too_much(&self) -> bool {
        self.output.len() > self.expected.len()
    }

    /// The first whole number that is wrong: what is expected, and what was printed.
    fn first_wrong_number(&self) -> Option<(i128, i128)> {
        let mut words = self.expected.split_whitespace().zip(self.output.split_whitespace());
        let (expected, printed) = words.find(|(expected, printed)| expected != printed)?;
        Some((expected.parse::<i64>().ok()?.into(), printed.parse::<i64>().ok()?.into()))
    }
}

impl SmallEdit {
    pub fn proposal(&self, source: &str) -> Proposal {
        let fix = &self.alternative.fix;
        Proposal {
            kind: self.slip.kind(),
            line: Some(self.line),
            message: self.slip.message(source, fix),
            change: Change::Edit(fix.clone()),
        }
    }
}

impl<'a> Collection<'a> {
    fn text(&self, node: Node) -> &'a str {
        self.syntax.text(node)
    }

    fn all(&self, construct: Construct) -> Vec<Node<'a>> {
        self.nodes.iter().copied().filter(|node| construct.matches(*node)).collect()
    }

    fn replace(&mut self, node: Node, text: impl Into<String>, rank: Rank, slip: Slip) {
        self.replace_within(node, node.byte_range(), text, rank, slip);
    }

    fn replace_within(
        &mut self,
        node: Node,
        bytes: Range<usize>,
        text: impl Into<String>,
        rank: Rank,
        slip: Slip,
    ) {
        let mut edits = Edits::default();
        edits.replace(bytes, text);
        self.add(edits, &[node], rank, slip);
    }

    /// `touched` are the nodes that it changes or stands beside. The first gives its line.
    fn add(&mut self, edits: Edits, touched: &[Node], rank: Rank, slip: Slip) {
        let (Some(fix), Some(first)) = (edits.into_fix(&self.syntax.source), touched.first())
        else {
            return;
        };
        let scope = touched.iter().map(Node::byte_range).reduce(covering).unwrap_or_default();
        let alternative = Alternative { fix, scope, changes_flow: slip.changes_flow() };
        self.edits.push(SmallEdit { alternative, rank, slip, line: line_of(*first) });
    }

    fn write(&mut self, touched: &[Node], rank: Rank, slip: Slip, edit: impl FnOnce(&mut Writer)) {
        let mut writer = Writer::new(self.syntax);
        edit(&mut writer);
        self.add(writer.edits, touched, rank, slip);
    }

    /// The variables that may be numbers and can be seen at `node`, the nearest first.
    fn numbers_in_sight(&self, node: Node) -> Vec<&'a str> {
        let before =
            self.number_uses.partition_point(|(used, _)| used.end_byte() <= node.end_byte());
        let latest = self.number_uses[..before].iter().rev().take(MOST_NEARBY_USES);
        let names = IndexSet::<_>::from_iter(latest.map(|(_, name)| *name));
        let is_in_sight = |name: &&str| self.functions.declaration_of(name, node).is_some();
        names.into_iter().filter(is_in_sight).take(MOST_NEARBY_NUMBERS).collect()
    }
}

fn number_uses<'a>(functions: &'a Functions) -> Vec<(Node<'a>, &'a str)> {
    let mut uses = functions.uses_in(functions.syntax.root());
    uses.retain(|(used, declared)| {
        let has_parts =
            used.parent().is_some_and(|it| it.named_child(0) == Some(*used) && is_part_of(it));
        !has_parts && functions.may_be_a_number(*used) && !functions.holds_a_function(declared)
    });
    uses.into_iter().map(|(used, declared)| (used, declared.name)).collect()
}

fn prints(code: &str) -> bool {
    ["print", "cout", "console.log"].iter().any(|word| code.contains(word))
}

/// Such as `a[i]` or `a.size`.
fn is_part_of(node: Node) -> bool {
    Construct::Subscript.matches(node) || Construct::Selection.matches(node)
}

fn covering(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    a.start.min(b.start)..a.end.max(b.end)
}
