//! One program that holds many edits, each behind a switch that is read when it starts.
//!
//! It only screens them: an edit that passes here is then built and judged by itself.

mod hosts;

use super::CopyRunner;
use crate::base::cancel::Cancel;
use crate::base::fix::Fix;
use crate::base::verdict::Verdict;
use crate::cases::Case;
use crate::judge::{RunConfig, WarmProgram, Worker};
use crate::syntax::{Construct, Dialect, Part, Syntax, children, is_loop, subtree};
use crate::toolchain::{Family, SourceCopy};
use anyhow::Result;
use serde_json::json;
use std::ops::Range;
use std::time::Duration;

/// A compiler reports only some of its objections at a time.
const MOST_BUILDS: usize = 6;

#[derive(Clone, Debug)]
pub struct Alternative {
    pub fix: Fix,
    /// The bytes of the nodes that it changes, or adds a statement beside.
    pub scope: Range<usize>,
    /// It adds or removes a statement, so a compiler may object far from it.
    pub changes_flow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Switched,
    /// It changes something, such as a global's type, that no switch can.
    NeedsOwnBuild,
    DoesNotCompile,
}

pub struct Switched {
    config: RunConfig,
    warm: Option<WarmProgram>,
    /// One for each alternative.
    pub fates: Vec<Fate>,
}

impl Switched {
    /// `syntax` is that of `base`. `None` if it cannot be built.
    pub fn build(
        runner: &CopyRunner,
        base: &RunConfig,
        syntax: &Syntax,
        alternatives: &[&Alternative],
    ) -> Result<Option<Self>> {
        let mut fates = vec![Fate::Switched; alternatives.len()];
        for round in 0..MOST_BUILDS {
            runner.pool.cancel.check()?;
            let copy = match syntax.dialect {
                Dialect::Python => Some(python_copy(syntax, &table(base, syntax, alternatives))),
                Dialect::JavaScript => Some(node_copy(syntax, &table(base, syntax, alternatives))),
                _ => hosts::copy(syntax, alternatives, &mut fates),
            };
            let Some(copy) = copy else { return Ok(None) };
            let text = copy.text.clone();
            let copy = SourceCopy { is_throw_away: true, is_unoptimised: true, ..copy };
            let lines = match super::build_or_object(runner.toolchain, base, copy)? {
                Ok(config) => {
                    let warm = config.warm(runner.toolchain).map(WarmProgram::seldom_renewed);
                    return Ok(Some(Self { warm, config, fates }));
                }
                Err(lines) => lines,
            };
            let mut refused = hosts::alternatives_on(&text, &lines);
            // GCC objects to an undeclared name only once in each function.
            if round > 0 {
                let new_word = |at: usize| new_word(&syntax.source, &alternatives[at].fix);
                let undeclared: Vec<_> = refused.iter().filter_map(|at| new_word(*at)).collect();
                refused.extend(
                    (0..fates.len())
                        .filter(|at| new_word(*at).is_some_and(|it| undeclared.contains(&it))),
                );
            }
            if refused.is_empty() {
                let is_suspect =
                    |at: &usize| alternatives[*at].changes_flow && fates[*at] == Fate::Switched;
                refused.extend((0..fates.len()).filter(is_suspect));
            }
            if refused.is_empty() {
                break;
            }
            refused.into_iter().for_each(|at| fates[at] = Fate::DoesNotCompile);
        }
        Ok(None)
    }

    /// With that alternative, or with none. It has `time` beyond that of starting.
    pub fn passes(
        &self,
        worker: &mut Worker,
        alternative: Option<usize>,
        (case, time): (&Case, Duration),
        cancel: &Cancel,
    ) -> Result<bool> {
        let args = [alternative.map_or(0, |at| at + 1).to_string(), time.as_millis().to_string()];
        if let Some(warm) = &self.warm {
            let run = worker.try_warm(&self.config, warm, &args, case, cancel)?;
            return Ok(run.is_some_and(|(_, is_accepted)| is_accepted));
        }
        let mut config = self.config.clone();
        config.command = config.command.env("OJKIT_EDIT", &args[0]).args(args);
        // The others keep their own time.
        if config.program.family() == Family::C {
            config.allowance.time = time;
        }
        Ok(worker.judge(&config, case, cancel)?.verdict == Verdict::Ac)
    }
}

/// The first name that an edit brings into a source.
fn new_word<'a>(source: &str, fix: &'a Fix) -> Option<&'a str> {
    let mut words =
        fix.replacements().flat_map(|(_, text)| text.split(|it: char| !it.is_alphabetic()));
    words.find(|word| !source.contains(word))
}

/// Python and JavaScript compile so quickly that each run edits the text for itself.
/// This gives the source, and its edits on a line each, as two JSON strings, which both languages read
/// as their own.
fn table(base: &RunConfig, syntax: &Syntax, alternatives: &[&Alternative]) -> String {
    let whole = base.program.whole_text(syntax);
    // A driver may lengthen one line near the top.
    let alike =
        syntax.source.bytes().zip(whole.bytes()).take_while(|(a, b)| a == b || *b == b' ').count();
    let line_end = |text: &str| text[alike..].find('\n').unwrap_or(0);
    let shift = if alike < syntax.source.len() {
        line_end(&whole).saturating_sub(line_end(&syntax.source))
    } else {
        0
    };
    let moved = |at: usize| if at > alike { at + shift } else { at };
    let parts = |fix: &Fix| -> Vec<_> {
        fix.replacements()
            .map(|(bytes, text)| (moved(bytes.start), moved(bytes.end), text.to_owned()))
            .collect()
    };
    let edits = [Vec::new()].into_iter().chain(alternatives.iter().map(|it| parts(&it.fix)));
    let lines = Vec::from_iter(edits.map(|edit| json!(edit).to_string()));
    format!("{}, {}", json!(whole), json!(lines.join("\n")))
}

fn python_copy(syntax: &Syntax, table: &str) -> SourceCopy {
    // A warm runtime loads the modules that it sees named.
    let imports = children(syntax.root()).into_iter().filter(|it| Construct::Import.matches(*it));
    let imports: String = imports.map(|import| format!("{}\n", syntax.text(import))).collect();
    let runtime = include_str!("ojkit_switch.py");
    SourceCopy::launcher(format!("{imports}{runtime}\nrun_edit({table})\n"))
}

fn node_copy(syntax: &Syntax, table: &str) -> SourceCopy {
    let loops = subtree(syntax.root()).into_iter().filter(|node| is_loop(*node));
    let bodies = loops.filter_map(|it| Part::Body.of(it)).filter(|it| Construct::Body.matches(*it));
    let starts = json!(Vec::from_iter(bodies.map(|body| body.start_byte() + 1)));
    let runtime = include_str!("ojkit_switch.cjs");
    SourceCopy::launcher(format!("{runtime}\nrunEdit({table}, {starts});\n"))
}
