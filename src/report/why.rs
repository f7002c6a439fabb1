//! The report of `why`.

use super::{Printer, Shown, diff, failure, human, patch};
use crate::base::diagnostic::Diagnostic;
use crate::base::escape;
use crate::base::text::{Locale, Text, counted};
use crate::base::verdict::Verdict;
use crate::explain::Explanation;
use crate::repair::FailingInput;
use anyhow::Result;
use colored::Colorize;
use indexmap::IndexSet;
use serde_json::{Value, json};
use std::path::Path;

/// The flags of `why` that `trace` takes too. Each has a value.
const TRACE_FLAGS: [&str; 5] = ["-p", "-d", "-t", "--lang", "--kit"];
/// A longer input is no use on a command line.
const LONGEST_TYPED_INPUT: usize = 200;

pub struct WhyReport<'a> {
    pub explanation: &'a Explanation,
    /// Those that bear on the verdict, as they were typed.
    pub flags: &'a [String],
    /// `test` has just shown the heading and the verdict.
    pub follows_a_report: bool,
    pub applied: Applied<'a>,
}

/// Whether `--apply` changed the file.
#[derive(Clone, Copy)]
pub enum Applied<'a> {
    NotAsked,
    No,
    Yes { backup: &'a Path },
}

impl Shown for WhyReport<'_> {
    fn human(&self, locale: Locale) -> String {
        let Explanation { judgement, failing, findings, ran_out_of_time, .. } = self.explanation;
        if matches!(judgement.verdict, Verdict::Ce | Verdict::Je | Verdict::Skip) {
            return human::in_full(judgement, locale);
        }
        let mut parts = vec![if self.follows_a_report {
            String::new()
        } else {
            human::heading(judgement, locale)
        }];
        parts.push(match failing {
            Some(failing) => self.failing_input(failing, locale),
            None => {
                let count = judgement.count(Verdict::Ac);
                let cases = counted(count, "case");
                let passed = text!("{cases} passed", "케이스 {count}개 통과");
                format!("{} · {}\n", human::verdict_title(Verdict::Ac, locale), passed.get(locale))
            }
        });
        for (index, finding) in findings.iter().enumerate() {
            let shares_its_edit = finding.fix.is_some()
                && findings.get(index + 1).is_some_and(|next| next.fix == finding.fix);
            parts.push(self.finding(finding, shares_its_edit, locale));
        }
        parts.extend(self.unproved_edit(locale));
        if !self.follows_a_report {
            parts.extend(human::warnings(judgement, locale));
        }
        let mut closing = if findings.is_empty() { self.without_a_finding() } else { Vec::new() };
        closing.extend(ran_out_of_time.then(|| {
            text!(
                "Time ran out before everything was tried. To allow more, give ojkit why a longer --duration.",
                "모두 시험해 보기 전에 시간이 다 되었습니다. 더 찾으려면 ojkit why의 --duration을 늘리세요."
            )
        }));
        closing.extend(self.what_was_applied());
        if !closing.is_empty() {
            parts.push(closing.iter().map(|line| escape::line(line.get(locale)) + "\n").collect());
        }
        parts.join("\n")
    }

    fn json(&self) -> Value {
        let Explanation { judgement, failing, findings, ran_out_of_time, .. } = self.explanation;
        let finding = |finding: &Diagnostic| {
            let mut json = json!(finding);
            let (file, saved) = (&judgement.solution, &self.explanation.saved_bytes);
            json["patch"] =
                json!(finding.fix.as_ref().and_then(|fix| patch::for_file(file, saved, fix)));
            json["proof"] = json!(finding.proof);
            json["lesson"] = json!(finding.lesson.as_ref().map(|lesson| &lesson.text.en));
            json["step"] = json!(finding.lesson.as_ref().map(|lesson| lesson.step));
            json
        };
        let failure = failing.as_ref().map(|failing| &failing.result).or(judgement.first_failure());
        let mut report = json!({
            "solution": judgement.solution,
            "problem": judgement.problem,
            "verdict": judgement.verdict,
            "message": failure.map_or(&judgement.message, |result| &result.message).as_ref().map(|message| &message.en),
            "case": failing.as_ref().map(|failing| &failing.case.name),
            "input": failing.as_ref().and_then(|failing| failing.text.as_ref()),
            "findings": findings.iter().map(finding).collect::<Value>(),
            "unproved_edit": self.explanation.unproved_edit,
            "warnings": judgement.warnings(),
            "out_of_time": ran_out_of_time,
        });
        match self.applied {
            Applied::NotAsked => {}
            Applied::No => report["applied"] = Value::Null,
            Applied::Yes { backup } => {
                report["applied"] = json!({ "backup": backup.to_string_lossy() });
            }
        }
        report
    }
}

impl WhyReport<'_> {
    pub fn show(&self, printer: &Printer) -> Result<()> {
        printer.show(self)?;
        for (offer, command) in
            self.offer_of_a_step().into_iter().chain(self.offer()).filter(|_| !printer.is_json)
        {
            printer.console.say(&offer)?;
            // A command that is broken over lines cannot be pasted.
            printer.console.print(&format!("  {}\n", escape::line(command)))?;
        }
        Ok(())
    }

    fn offer_of_a_step(&self) -> Option<(Text, String)> {
        let Explanation { failing, findings, .. } = self.explanation;
        let step = findings
            .first()?
            .lesson
            .as_ref()
            .filter(|_| matches!(self.applied, Applied::NotAsked))?
            .step;
        let failing = failing.as_ref().filter(|it| !it.was_shrunk || typed_input(it).is_some())?;
        let offer = text!(
            "To watch it happen, run this and open steps.html#step={step}:",
            "직접 보려면 다음을 실행하고 steps.html#step={step} 주소를 여세요:"
        );
        Some((offer, self.offer_of_trace(failing).1 + " --steps --html steps.html"))
    }

    /// What to do next, and the command for it.
    fn offer(&self) -> Option<(Text, String)> {
        let Explanation { judgement, failing, .. } = self.explanation;
        if self.explanation.proved_fix().is_some() && matches!(self.applied, Applied::NotAsked) {
            let words = [&judgement.solution].into_iter().chain(self.flags);
            let arguments = words.map(|word| escape::word(word)).collect::<Vec<_>>().join(" ");
            let offer = text!("To make this change in your file:", "이 수정을 파일에 적용하려면:");
            return Some((offer, format!("ojkit why {arguments} --apply")));
        }
        let failing = failing.as_ref().filter(|it| self.explanation.is_worth_tracing(it))?;
        Some(self.offer_of_trace(failing))
    }

    /// Where a proved fix was refused, the error says why.
    fn what_was_applied(&self) -> Option<Text> {
        let file = &self.explanation.judgement.solution;
        match self.applied {
            Applied::Yes { backup } => {
                let backup = backup.display();
                Some(text!(
                    "Wrote the fix into {file}. The old text is in {backup}.",
                    "{file}을(를) 고쳤습니다. 원래 내용은 {backup}에 있습니다."
                ))
            }
            Applied::No if self.explanation.proved_fix().is_none() => Some(text!(
                "{file} was not changed: there is no proved fix to apply.",
                "검증된 수정이 없어서 {file}을(를) 바꾸지 않았습니다."
            )),
            _ => None,
        }
    }

    fn failing_input(&self, failing: &FailingInput, locale: Locale) -> String {
        let (name, result) = (escape::line(&failing.case.name), &failing.result);
        let title = if failing.was_shrunk {
            text!("input (shrunk from {name})", "입력 ({name}에서 줄인 것)")
        } else {
            text!("input ({name})", "입력 ({name})")
        };
        let input = result.evidence.as_ref().map(|evidence| failure::input(evidence, locale));
        let mut out = format!(
            "{}: {}\n",
            human::verdict_title(result.verdict, locale),
            human::message(result.message.as_ref(), locale)
        );
        out += &failure::section(title.get(locale), input.unwrap_or_default());
        if self.explanation.findings.is_empty() {
            out += &failure::hint(result, locale);
        }
        out
    }

    fn finding(&self, finding: &Diagnostic, shares_its_edit: bool, locale: Locale) -> String {
        let Explanation { judgement, source, .. } = self.explanation;
        let place = finding
            .line()
            .map_or(judgement.solution.clone(), |line| format!("{}:{line}", judgement.solution));
        let mut out = format!(
            "{}: {}\n",
            escape::line(place).bold(),
            finding.kind.title().get(locale).yellow().bold()
        );
        if let Some(line) = finding.line()
            && let Some(code) = source.lines().nth(line - 1)
        {
            out += &format!(
                "  {} {}\n",
                format!("{line} │").dimmed(),
                escape::clip(&escape::block(code.trim()), 160)
            );
        }
        out += &format!("  {}\n", escape::line(finding.message.get(locale)));
        if let Some(lesson) = &finding.lesson {
            out += &format!("  {}\n", escape::line(lesson.text.get(locale)));
        }
        if shares_its_edit {
            return out;
        }
        if let Some(fix) = &finding.fix {
            let patch = patch::unified(&judgement.solution, source, &fix.apply(source), 1);
            out += &format!("\n{}\n", diff::of_patch(&patch));
        }
        if let Some(evidence) = &finding.evidence {
            out += &format!("  {}\n", escape::line(evidence.get(locale)));
        }
        out
    }

    fn unproved_edit(&self, locale: Locale) -> Option<String> {
        let Explanation { judgement, source, unproved_edit, .. } = self.explanation;
        let edited = unproved_edit.as_ref()?.apply(source);
        let patch = patch::unified(&judgement.solution, source, &edited, 1);
        let caution = text!(
            "This edit passes these cases, which may be an accident: no reference confirms it. Add more with `ojkit add`, and try again.",
            "이렇게 고치면 이 케이스들은 통과하지만, 확인할 기준 풀이가 없어 우연일 수 있습니다. `ojkit add`로 케이스를 더 추가하고 다시 해 보세요."
        );
        Some(format!("{}\n\n{}", caution.get(locale), diff::of_patch(&patch)))
    }

    fn without_a_finding(&self) -> Vec<Text> {
        let Explanation { failing, edits_tried, had_checked_build, .. } = self.explanation;
        if failing.is_none() {
            return vec![if *had_checked_build {
                text!(
                    "Nothing to explain: a build with extra checks found no fault either.",
                    "설명할 것이 없습니다. 검사를 켜고 실행해도 문제가 없었습니다."
                )
            } else {
                text!("Nothing to explain.", "설명할 것이 없습니다.")
            }];
        }
        let mut said = vec![match self.explanation.unproved_edit {
            Some(_) => text!("ojkit could not prove a cause.", "원인을 증명하지는 못했습니다."),
            None => text!("ojkit did not find the cause.", "원인을 찾지 못했습니다."),
        }];
        said.extend(self.explanation.judgement.language.is_none().then(|| {
            text!(
                "Give it the source file, so that it can look inside.",
                "소스 파일을 지정하면 코드를 살펴볼 수 있습니다."
            )
        }));
        said.extend(had_checked_build.then(|| {
            text!(
                "A build with extra checks saw no fault.",
                "검사를 켜고 실행해도 문제가 없었습니다."
            )
        }));
        if !edits_tried.is_empty() && self.explanation.unproved_edit.is_none() {
            let kinds: IndexSet<_> = edits_tried.iter().map(|kind| kind.id()).collect();
            let (count, kinds) = (edits_tried.len(), Vec::from_iter(kinds).join(", "));
            let edits = counted(count, "edit");
            said.push(text!(
                "It tried {edits} ({kinds}), and none mended it.",
                "수정 {count}개({kinds})를 시험했지만 해결되지 않았습니다."
            ));
        }
        vec![Text::join(said, " ")]
    }

    fn offer_of_trace(&self, failing: &FailingInput) -> (Text, String) {
        let mut words = vec![escape::word(&self.explanation.judgement.solution)];
        let typed = typed_input(failing);
        for pair in self.flags.windows(2).filter(|pair| TRACE_FLAGS.contains(&&*pair[0])) {
            words.extend(pair.iter().map(|word| escape::word(word)));
        }
        let arguments = words.join(" ");
        let offer = if failing.was_shrunk && typed.is_none() {
            text!(
                "To follow it on the case that this came from:",
                "줄이기 전의 케이스에서 실행 과정 보기:"
            )
        } else {
            text!("To follow it on this input:", "이 입력에서 실행 과정 보기:")
        };
        let command = match typed {
            Some(text) if cfg!(windows) => {
                let lines: Vec<_> = text.lines().map(|line| format!("'{line}'")).collect();
                format!("{} | ojkit trace {arguments}", lines.join(", "))
            }
            Some(text) if text.trim_end().contains('\n') || text.starts_with('-') => {
                format!("printf -- '{}' | ojkit trace {arguments}", text.replace('\n', "\\n"))
            }
            Some(text) => format!("echo '{}' | ojkit trace {arguments}", text.trim_end()),
            None => format!("ojkit trace {arguments} --case {}", escape::word(&failing.case.name)),
        };
        (offer, command)
    }
}

/// A shrunk input that can stand on a command line.
fn typed_input(failing: &FailingInput) -> Option<&String> {
    failing.text.as_ref().filter(|text| {
        failing.was_shrunk && text.len() <= LONGEST_TYPED_INPUT && !text.contains(['%', '\\', '\''])
    })
}
