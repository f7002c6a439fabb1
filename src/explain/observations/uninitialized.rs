//! A variable that the compiler suspects is read before it is set.
//!
//! Compilers are often wrong about this. So it is reported only if the program behaves differently
//! when the variable is given two different first values.

use crate::base::escape;
use crate::cases::Case;
use crate::explain::finding::patch;
use crate::explain::{Finding, Inquiry, Kind};
use crate::judge::RunConfig;
use crate::syntax::{Dialect, Edits, Functions, Syntax, children, descendants, line_of};
use crate::toolchain::{CompileError, SourceCopy};
use anyhow::Result;
use tree_sitter::Node;

const MOST_VARIABLES: usize = 3;
const MOST_CASES: usize = 6;
const JUNK: &str = "77";

pub fn finding(inquiry: &Inquiry, cases: &[Case]) -> Result<Option<Finding>> {
    let program = &inquiry.config.program;
    let warnings = program.warnings();
    let mut suspects: Vec<_> = warnings.lines().filter_map(suspect).collect();
    suspects.dedup_by_key(|(name, _)| *name);
    if suspects.is_empty() || !matches!(inquiry.dialect(), Some(Dialect::C | Dialect::Cpp)) {
        return Ok(None);
    }
    let Some(syntax) = inquiry.syntax_of(program.saved_text()) else { return Ok(None) };
    for (name, line) in suspects.into_iter().take(MOST_VARIABLES) {
        let Some(declarator) = bare_declarator(&syntax, name, line) else { continue };
        let [zeroed, spoiled] = ["0", JUNK].map(|value| {
            let mut edits = Edits::default();
            edits.insert(declarator.end_byte(), format!(" = {value}"));
            edits.apply(&syntax.source)
        });
        if !behave_differently(inquiry, [&zeroed, &spoiled], cases)? {
            continue;
        }
        let name = escape::line(name);
        return Ok(Some(Finding {
            kind: Kind::Uninitialized,
            line: Some(line),
            message: text!(
                "`{name}` is read before it is given a value. A variable inside a function does not start at 0: give it a first value.",
                "`{name}`에 값을 넣기 전에 읽습니다. 함수 안의 변수는 0으로 시작하지 않으니 처음 값을 정해 주세요."
            ),
            evidence: text!(
                "The program behaves differently when `{name}` starts as 0 and when it starts as {JUNK}.",
                "`{name}`이(가) 0으로 시작할 때와 {JUNK}(으)로 시작할 때 프로그램의 결과가 다릅니다."
            ),
            patch: Some(patch(inquiry.label, &syntax.source, &zeroed)),
        }));
    }
    Ok(None)
}

/// The variable and the line of a warning such as `a.c:7:4: warning: 'r' may be used uninitialized`.
fn suspect(warning: &str) -> Option<(&str, usize)> {
    let (place, said) = warning.split_once(": warning: ")?;
    let line = place.rsplit(':').nth(1)?.parse().ok()?;
    let name = said.split(['\'', '‘', '’']).nth(1)?;
    said.contains("uninitialized").then_some((name, line))
}

/// Where the variable that `name` means on that line is declared, if it is given no value there.
fn bare_declarator<'t>(syntax: &'t Syntax, name: &str, line: usize) -> Option<Node<'t>> {
    let nodes = descendants(syntax.root(), |_| true);
    let is_the_name = |node: &Node| node.kind() == "identifier" && syntax.text(*node) == name;
    let used =
        nodes.into_iter().filter(is_the_name).min_by_key(|node| line_of(*node).abs_diff(line))?;
    let declaration = Functions::of(syntax).declaration_of(name, used)?.node;
    if declaration.kind() == "declaration" {
        children(declaration).into_iter().find(is_the_name)
    } else {
        None
    }
}

fn behave_differently(inquiry: &Inquiry, sources: [&String; 2], cases: &[Case]) -> Result<bool> {
    let config = inquiry.config;
    let mut copies = Vec::new();
    for source in sources {
        match inquiry.toolchain.build_copy(&config.program, SourceCopy::of(source.clone())) {
            Err(error) if error.is::<CompileError>() => return Ok(false),
            built => copies.push(RunConfig::new(&config.task, built?)),
        }
    }
    for case in cases.iter().take(MOST_CASES) {
        let run = |copy| inquiry.run(copy, config.limits(0), &case.input);
        let (zeroed, spoiled) = (run(&copies[0])?, run(&copies[1])?);
        let is_whole = zeroed.run.succeeded() && spoiled.run.succeeded();
        // Once more, since a program that draws random numbers differs from itself.
        if is_whole && !zeroed.prints_as(&spoiled, true)? {
            return zeroed.prints_as(&run(&copies[0])?, true);
        }
    }
    Ok(false)
}
