//! What the language needs, and the writer left out: an import, a call, a print or a `return`.

use super::Rank::{Likely, Usual};
use super::{Collection, Slip};
use crate::judge::Crash;
use crate::syntax::{Construct, children, contains, fill, is_assignment, is_call, line_of};

pub fn propose(all: &mut Collection) {
    imports(all);
    calls(all);
    prints(all);
    returns(all);
}

fn imports(all: &mut Collection) {
    let Some(&first) = children(all.syntax.root()).first() else { return };
    let Some((line, _)) = all.clues.fault else { return };
    for import in all.syntax.slips().imports {
        let name = import.rsplit(' ').next().unwrap_or_default();
        if let Some(&used) =
            all.nodes.iter().find(|it| line_of(**it) == line && all.text(**it) == name)
        {
            all.write(&[used, first], Usual, Slip::MissingStatement, |writer| {
                writer.before(first, &[(*import).into()])
            });
        }
    }
}

fn calls(all: &mut Collection) {
    let (functions, top) = (all.functions, children(all.syntax.root()));
    let Some(&last) = top.last().filter(|_| !all.syntax.has_types()) else { return };
    for function in &functions.all {
        let mentions = all.nodes.iter().filter(|node| all.text(**node) == function.name).count();
        if mentions == 1 {
            let call = format!("{}()", function.name);
            all.write(&[last], Usual, Slip::MissingStatement, |writer| writer.after(last, &[call]));
        }
    }
}

/// The answer is worked out, and then dropped.
fn prints(all: &mut Collection) {
    let form = all.syntax.slips().printing;
    if form.is_empty() || !all.clues.output.is_empty() {
        return;
    }
    for statement in all.all(Construct::ExpressionStatement) {
        if let [value] = children(statement)[..]
            && !is_assignment(value)
        {
            all.replace(value, fill(form, &[("{}", all.text(value))]), Usual, Slip::MissingStep);
        }
    }
}

fn returns(all: &mut Collection) {
    let (functions, statements) = (all.functions, all.all(Construct::ExpressionStatement));
    let fell_off_the_end = all.clues.fault.filter(|(_, kind)| *kind == Crash::MISSING_RETURN);
    for function in &functions.all {
        let body = all.text(function.body);
        let has_result = fell_off_the_end.is_some() || body.contains("return ");
        for &statement in &statements {
            let is_own_call = children(statement).first().is_some_and(|value| {
                is_call(*value) && all.text(*value).starts_with(&format!("{}(", function.name))
            });
            if has_result && is_own_call && contains(function.body, statement) {
                let returned = format!("return {}", all.text(statement));
                all.replace(statement, returned, Likely, Slip::MissingReturn);
            }
        }
        let lines = line_of(function.node)..=function.node.end_position().row + 1;
        if let Some(&last) = children(function.body).last()
            && fell_off_the_end.is_some_and(|(line, _)| lines.contains(&line))
        {
            all.write(&[last], Usual, Slip::MissingReturn, |writer| {
                writer.after(last, &["return 0".into()])
            });
        }
    }
}
