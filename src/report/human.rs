//! One solution's report for people: a row for each case, and its failures in full.

use super::failure;
use super::table::{self, left, painted, right, row};
use crate::base::text::{Locale, Text, counted};
use crate::base::verdict::Verdict;
use crate::base::{escape, units};
use crate::judge::{Allowance, CaseResult, Judgement, Strength};
use colored::Colorize;

/// With more cases than this, passing ones get no row.
const FOLD_ABOVE: usize = 100;
const ROWS_WHEN_FOLDED: usize = 20;
const FAILURES_IN_FULL: usize = 3;
const COMPILER_LINES: usize = 30;

pub fn in_full(judgement: &Judgement, locale: Locale) -> String {
    heading(judgement, locale) + &body(judgement, false, locale)
}

/// The rest of the report, once the heading and the first failure have been shown.
pub fn after_early_failure(judgement: &Judgement, locale: Locale) -> String {
    let late_notes =
        judgement.diagnostics.iter().map(|diagnostic| note(&diagnostic.message, locale));
    late_notes.collect::<String>() + &body(judgement, true, locale)
}

fn body(judgement: &Judgement, first_was_shown: bool, locale: Locale) -> String {
    let mut out = String::new();
    if let Some(allowance) = judgement.allowance
        && !judgement.cases.is_empty()
    {
        out += &format!("\n{}", case_rows(&judgement.cases, &allowance, locale));
    }
    let explanation = explanation(judgement, FAILURES_IN_FULL, first_was_shown, locale);
    if !explanation.is_empty() {
        out += &format!("\n{explanation}");
    }
    out.extend(warnings(judgement, locale).map(|warnings| format!("\n{warnings}")));
    let next = next_step(judgement).map(|step| format!("{}\n", step.get(locale).dimmed()));
    let strength = strength(judgement).map(|strength| format!("{}\n", strength.get(locale)));
    let closing: String = strength.into_iter().chain(next).collect();
    format!("{out}\n{}\n{closing}", summary(judgement, locale))
}

/// What an AC on a collected problem rests on.
pub fn strength(judgement: &Judgement) -> Option<Text> {
    let Strength { small_inputs, full_size_inputs, is_worth_saying, .. } = judgement.strength;
    if judgement.verdict == Verdict::Ac && judgement.strength.is_on_examples {
        let command = format!(
            "ojkit stress {} --reference SLOW.py --shape 'n:1..8 / a[n]:1..9'",
            escape::word(&judgement.solution)
        );
        return Some(text!(
            "So few examples are weak evidence. Write a slow, sure function, describe the parameters, and run: {command}",
            "예제 몇 개만으로는 맞았다고 보기 어렵습니다. 느리지만 확실한 함수를 쓰고 매개변수의 모양을 적어 실행하세요: {command}"
        ));
    }
    if judgement.verdict != Verdict::Ac || !is_worth_saying {
        return None;
    }
    let small = counted(small_inputs, "small drawn input");
    Some(match (small_inputs, full_size_inputs) {
        (0, 0) => text!(
            "Speed was not tested: no input was of full size. To test it: ojkit bench --shape",
            "최대 크기의 입력이 없어 속도는 확인하지 못했습니다. 확인하려면: ojkit bench --shape"
        ),
        (_, 0) => text!(
            "Tested on {small}. Speed was not tested: no input of full size could be made.",
            "작은 입력 {small_inputs}개로 확인했습니다. 최대 크기의 입력은 만들지 못해 속도는 확인하지 못했습니다."
        ),
        _ => text!(
            "Tested on {small}, and on {full_size_inputs} of full size.",
            "작은 입력 {small_inputs}개와 최대 크기의 입력 {full_size_inputs}개로 확인했습니다."
        ),
    })
}

pub fn warnings(judgement: &Judgement, locale: Locale) -> Option<String> {
    let lines = judgement.warnings().into_iter().map(|warning| {
        escape::line(format!("{}:{}: {}", judgement.solution, warning.line, warning.message))
    });
    let title = locale.pick("the compiler's warnings", "컴파일러의 경고");
    (lines.len() > 0).then(|| failure::section(title, lines))
}

/// Only a bundled problem is sure to have a hint.
fn next_step(judgement: &Judgement) -> Option<Text> {
    if !judgement.is_on_bundled_problem || judgement.expected.is_some() {
        return None;
    }
    let problem = judgement.problem.as_ref()?;
    match judgement.verdict {
        Verdict::Tle | Verdict::Mle => Some(text!(
            "For a hint: ojkit show {problem} --hint",
            "힌트 보기: ojkit show {problem} --hint"
        )),
        _ => None,
    }
}

/// For the first failure that `why` can look into.
pub fn offer_of_why(judgements: &[Judgement], flags: &[String], locale: Locale) -> String {
    let can_be_explained = |judgement: &&Judgement| {
        judgement.failed()
            && judgement.language.is_some()
            && !matches!(judgement.verdict, Verdict::Ce | Verdict::Je)
    };
    let Some(failed) = judgements.iter().find(can_be_explained) else { return String::new() };
    let words: Vec<_> =
        [&failed.solution].into_iter().chain(flags).map(|word| escape::word(word)).collect();
    let arguments = words.join(" ");
    let offer =
        text!("To find the cause: ojkit why {arguments}", "원인 찾기: ojkit why {arguments}");
    format!("{}\n", offer.get(locale))
}

pub fn heading(judgement: &Judgement, locale: Locale) -> String {
    let language = judgement.language.as_ref().map(|(_, name)| name.clone());
    let limits = judgement
        .allowance
        .map(|allowance| limits(&allowance, judgement.is_debug_build).get(locale).to_owned());
    let facts: Vec<_> = [language, judgement.problem_label.clone(), limits]
        .into_iter()
        .flatten()
        .map(escape::line)
        .collect();
    let mut out = format!("{} · {}\n", escape::line(&judgement.solution).bold(), facts.join(" · "));
    out.extend(judgement.notes.iter().map(|text| note(text, locale)));
    out
}

fn note(text: &Text, locale: Locale) -> String {
    format!("{}\n", escape::line(text.get(locale)).dimmed())
}

pub fn limits(allowance: &Allowance, is_debug_build: bool) -> Text {
    let own = format!("{}, {}", units::seconds(allowance.time), allowance.memory);
    let base = format!("{}, {}", units::seconds(allowance.base_time), allowance.base_memory);
    if own == base || is_debug_build {
        return Text::verbatim(own);
    }
    text!("{own} ({base} + bonus)", "{own} ({base} + 언어 보너스)")
}

fn case_rows(cases: &[CaseResult], allowance: &Allowance, locale: Locale) -> String {
    let mut shown: Vec<_> = cases.iter().collect();
    if cases.len() > FOLD_ABOVE {
        shown.retain(|case| case.verdict != Verdict::Ac);
        // Failures before skips, where there is no room for both.
        shown.sort_by_key(|case| case.verdict == Verdict::Skip);
        shown.truncate(ROWS_WHEN_FOLDED);
    }
    let [case, verdict, time, memory, share] = locale.pick(
        ["case", "verdict", "time", "memory", "of time limit"],
        ["케이스", "결과", "시간", "메모리", "시간 제한 대비"],
    );
    let width =
        table::widest(shown.iter().map(|case| escape::line(&case.name)).chain([case.to_owned()]));
    let mut out = String::new();
    if !shown.is_empty() {
        out += &table::titles(&[
            &"",
            &left(case, width),
            &left(verdict, 7),
            &right(time, 8),
            &right(memory, 8),
            &share,
        ]);
    }
    for case in &shown {
        let name = left(&escape::line(&case.name), width);
        let verdict = painted(&format!("{:7}", case.verdict), case.verdict);
        let Some(usage) = case.usage else {
            out += &row(&[&"", &name, &verdict, &message(case.message.as_ref(), locale)]);
            continue;
        };
        let share = usage.cpu.as_secs_f64() / allowance.time.as_secs_f64();
        let gauge = format!("{:3.0}% {}", 100.0 * share, table::bar(share, 10).trim_end());
        let gauge =
            if allowance.is_near_the_limit(usage.cpu) { gauge.yellow() } else { gauge.normal() };
        out += &row(&[
            &"",
            &name,
            &verdict,
            &right(&units::measured(usage.cpu), 8),
            &format!("{:>8}", usage.memory),
            &gauge,
        ]);
    }
    if shown.len() < cases.len() {
        let passing = cases.iter().filter(|case| case.verdict == Verdict::Ac).count();
        let folded = match cases.len() - shown.len() - passing {
            0 => text!(
                "{passing} passing cases are not listed",
                "맞은 케이스 {passing}개는 생략했습니다"
            ),
            others => text!(
                "{passing} passing cases and {others} others are not listed",
                "맞은 케이스 {passing}개와 그 밖의 {others}개는 생략했습니다"
            ),
        };
        out += &format!("  {}\n", folded.get(locale).dimmed());
    }
    out
}

/// The compiler's words, or the first failing case and the first of each other verdict.
pub fn explanation(
    judgement: &Judgement,
    most: usize,
    first_was_shown: bool,
    locale: Locale,
) -> String {
    if let Some(message) = &judgement.message {
        let text = escape::block(message.get(locale));
        let mut lines: Vec<_> =
            text.lines().take(COMPILER_LINES).map(|line| escape::clip(line, 300)).collect();
        lines.extend(text.lines().nth(COMPILER_LINES).map(|_| "…".to_owned()));
        return lines.join("\n") + "\n";
    }
    let mut chosen: Vec<&CaseResult> = Vec::new();
    for case in judgement.cases.iter().filter(|case| case.verdict.is_failure()) {
        if chosen.len() < most && chosen.iter().all(|other| other.verdict != case.verdict) {
            chosen.push(case);
        }
    }
    let clearest = judgement.clearest_failure();
    let mut first_was_shown = first_was_shown;
    if let Some((first, clearest)) = chosen.first_mut().zip(clearest)
        && first.verdict == clearest.verdict
        && !std::ptr::eq(*first, clearest)
    {
        (*first, first_was_shown) = (clearest, false);
    }
    let mut parts: Vec<_> = chosen.iter().map(|case| failure::describe(case, locale)).collect();
    if first_was_shown && let Some(first) = chosen.first() {
        let above = locale.pick("(shown in full above)", "(자세한 내용은 위에 있습니다)");
        parts[0] = format!("{}  {}\n", failure::title(first, locale), above.dimmed());
        // A hint with evidence may have been tried since then.
        if first.diagnostics.iter().any(|diagnostic| diagnostic.evidence.is_some()) {
            parts[0] += &failure::hint(first, locale);
        }
    }
    let is_chosen = |case: &CaseResult| chosen.iter().any(|other| std::ptr::eq(*other, case));
    let mut others =
        judgement.cases.iter().filter(|case| case.verdict.is_failure() && !is_chosen(case));
    if most > 1
        && let Some(next) = others.next()
    {
        let (count, name) = (1 + others.count(), escape::word(&next.name));
        let more = text!(
            "{count} more failed; to see one, add --case {name}",
            "틀린 케이스가 {count}개 더 있습니다. 자세히 보려면: --case {name}"
        );
        parts.push(format!("{}\n", more.get(locale).dimmed()));
    }
    parts.join("\n")
}

/// Such as "WA Wrong answer".
pub fn verdict_title(verdict: Verdict, locale: Locale) -> String {
    painted(&format!("{verdict} {}", verdict.name().get(locale)), verdict).bold().to_string()
}

fn summary(judgement: &Judgement, locale: Locale) -> String {
    let mut parts = vec![verdict_title(judgement.verdict, locale)];
    if let Some(usage) = judgement.worst_usage() {
        let (passed, skipped) = (judgement.count(Verdict::Ac), judgement.count(Verdict::Skip));
        let (judged, time, memory) =
            (judgement.cases.len() - skipped, units::measured(usage.cpu), usage.memory);
        let cases = counted(judged, "case");
        let mut facts = vec![text!("{passed} of {cases} passed", "{judged}개 중 {passed}개 통과")];
        facts.extend((skipped > 0).then(|| text!("{skipped} skipped", "{skipped}개 건너뜀")));
        facts.push(text!("at most {time} and {memory}", "최대 {time}, {memory}"));
        parts.extend(facts.iter().map(|fact| fact.get(locale).to_owned()));
    }
    parts.extend(declared(judgement).map(|declared| declared.get(locale).to_owned()));
    parts.join(" · ")
}

/// Says nothing of a solution that is simply meant to pass.
pub fn declared(judgement: &Judgement) -> Option<Text> {
    let expected = judgement.expected.as_ref().filter(|expected| **expected != [Verdict::Ac])?;
    let names = expected.iter().map(ToString::to_string).collect::<Vec<_>>().join("/");
    Some(if judgement.failed() {
        text!("but declared {names}", "예상한 결과는 {names}")
    } else {
        text!("declared {names}", "예상한 결과: {names}")
    })
}

pub fn message(text: Option<&Text>, locale: Locale) -> String {
    escape::line(text.map_or("", |text| text.get(locale)))
}
