//! The report for people.

use super::failure;
use super::table::{self, left, painted, right, row};
use crate::judge::{Allowance, CaseResult, Judgement, Submission};
use crate::text::{Locale, Text, counted};
use crate::{escape, units, verdict::Verdict};
use colored::Colorize;

/// With more cases than this, passing ones get no row.
const FOLD_ABOVE: usize = 100;
const ROWS_WHEN_FOLDED: usize = 20;
const FAILURES_IN_FULL: usize = 3;
const COMPILER_LINES: usize = 30;

pub enum Layout {
    /// A row for each case.
    Cases,
    /// A row for each solution.
    Solutions { label_width: usize, problem_width: usize, is_survey: bool },
}

impl Layout {
    /// Widths are fixed beforehand, so that rows line up as they are printed.
    pub fn solutions(submissions: &[Submission]) -> Self {
        let judged = || submissions.iter().filter(|submission| submission.task.is_ok());
        Self::Solutions {
            label_width: table::widest(judged().map(|submission| escape::line(&submission.label)))
                .min(60),
            problem_width: table::widest(judged().filter_map(Submission::slug).map(escape::line)),
            is_survey: submissions
                .iter()
                .any(|submission| submission.was_found && submission.expected.is_none()),
        }
    }

    pub(super) fn judgement(&self, judgement: &Judgement, locale: Locale) -> String {
        let Self::Solutions { label_width, problem_width, is_survey } = *self else {
            return in_full(judgement, locale);
        };
        // A repository holds thousands of solutions to other problems: those are only counted.
        if is_survey && judgement.verdict == Verdict::Skip && judgement.allowance.is_none() {
            return String::new();
        }
        let row = solution_row(judgement, label_width, problem_width, is_survey, locale);
        if judgement.failed() && !is_survey {
            row + &indented(&explanation(judgement, 1, locale))
        } else {
            row
        }
    }

    pub(super) fn closing(&self, judgements: &[Judgement], locale: Locale) -> String {
        if matches!(self, Self::Cases) && judgements.len() == 1 {
            return String::new();
        }
        let passed = judgements.iter().filter(|judgement| judgement.passed()).count();
        let failed = judgements.iter().filter(|judgement| judgement.failed()).count();
        let (judged, cases) =
            (passed + failed, judgements.iter().map(|judgement| judgement.cases.len()).sum());
        let (solutions, runs) = (counted(judged, "solution"), counted(cases, "run"));
        let tally = if judgements.iter().any(|judgement| judgement.expected.is_some()) {
            text!(
                "{passed} of {solutions} as declared, in {runs}",
                "풀이 {judged}개 중 {passed}개가 예상과 같습니다 (실행 {cases}회)"
            )
        } else {
            text!("{passed} of {solutions} accepted", "풀이 {judged}개 중 {passed}개가 맞았습니다")
        };
        let tone = if failed == 0 && passed > 0 { Verdict::Ac } else { Verdict::Wa };
        let mut out = format!("\n{}\n", painted(tally.get(locale), tone).bold());
        if let skipped @ 1.. = judgements.len() - judged {
            let unknown = judgements.iter().filter(|judgement| {
                judgement.verdict == Verdict::Skip
                    && judgement.allowance.is_none()
                    && judgement.expected.is_none()
            });
            let line = match unknown.count() {
                0 => text!("{skipped} skipped", "{skipped}개 건너뜀"),
                unlisted => text!(
                    "{skipped} skipped; {unlisted} not listed, such as those of unknown problems (--format json gives each reason)",
                    "{skipped}개 건너뜀. 모르는 문제의 풀이 등 {unlisted}개는 표에서 뺐습니다 (이유는 --format json으로 볼 수 있습니다)"
                ),
            };
            out += &format!("{}\n", line.get(locale));
        }
        out
    }
}

pub fn in_full(judgement: &Judgement, locale: Locale) -> String {
    let mut out = heading(judgement, locale);
    if let Some(allowance) = judgement.allowance.filter(|_| !judgement.cases.is_empty()) {
        out += &format!("\n{}", case_rows(&judgement.cases, &allowance, locale));
    }
    let explanation = explanation(judgement, FAILURES_IN_FULL, locale);
    if !explanation.is_empty() {
        out += &format!("\n{explanation}");
    }
    format!("{out}\n{}\n", summary(judgement, locale))
}

pub fn heading(judgement: &Judgement, locale: Locale) -> String {
    let language = judgement.language.as_ref().map(|(_, name)| name.clone());
    let limits = judgement.allowance.map(|allowance| limits(&allowance).get(locale).to_owned());
    let facts: Vec<_> = [language, judgement.problem.clone(), limits]
        .into_iter()
        .flatten()
        .map(escape::line)
        .collect();
    let mut out = format!("{} · {}\n", escape::line(&judgement.solution).bold(), facts.join(" · "));
    for note in &judgement.notes {
        out += &format!("{}\n", escape::line(note.get(locale)).dimmed());
    }
    out
}

fn limits(allowance: &Allowance) -> Text {
    let own = format!("{}, {}", units::seconds(allowance.time), allowance.memory);
    let base = format!("{}, {}", units::seconds(allowance.base_time), allowance.base_memory);
    if own == base {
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
        let titles = row(&[
            &"",
            &left(case, width),
            &left(verdict, 7),
            &right(time, 8),
            &right(memory, 8),
            &share,
        ]);
        out += &format!("{}\n", titles.trim_end().dimmed());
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
        let gauge = if share > 0.5 { gauge.yellow() } else { gauge.normal() };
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
fn explanation(judgement: &Judgement, most: usize, locale: Locale) -> String {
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
    let mut parts: Vec<_> = chosen.iter().map(|case| failure::describe(case, locale)).collect();
    let is_chosen = |case: &CaseResult| chosen.iter().any(|other| std::ptr::eq(*other, case));
    let mut others =
        judgement.cases.iter().filter(|case| case.verdict.is_failure() && !is_chosen(case));
    if let Some(next) = others.next().filter(|_| most > 1) {
        let (count, name) = (1 + others.count(), escape::word(&next.name));
        let more = text!(
            "{count} more failed; to see one, add --case {name}",
            "틀린 케이스가 {count}개 더 있습니다. 자세히 보려면: --case {name}"
        );
        parts.push(format!("{}\n", more.get(locale).dimmed()));
    }
    parts.join("\n")
}

fn summary(judgement: &Judgement, locale: Locale) -> String {
    let verdict = format!("{} {}", judgement.verdict, judgement.verdict.name().get(locale));
    let mut parts = vec![painted(&verdict, judgement.verdict).bold().to_string()];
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

fn solution_row(
    judgement: &Judgement,
    label_width: usize,
    problem_width: usize,
    is_survey: bool,
    locale: Locale,
) -> String {
    let label = left(&escape::line(&judgement.solution), label_width);
    let problem =
        left(&escape::line(judgement.problem.as_deref().unwrap_or_default()), problem_width);
    let tone = match judgement.verdict {
        _ if judgement.passed() => Verdict::Ac,
        Verdict::Ac => Verdict::Wa,
        verdict => verdict,
    };
    let verdict = painted(&format!("{:4}", judgement.verdict), tone);
    let figures = judgement.worst_usage().map(|usage| {
        let cases = format!("{}/{}", judgement.count(Verdict::Ac), judgement.cases.len());
        format!("{cases:>5}  {:>8}  {:>8}", units::measured(usage.cpu), usage.memory)
    });
    let remarks = if is_survey || judgement.verdict == Verdict::Skip {
        vec![reason_in_brief(judgement, locale)]
    } else {
        declared(judgement)
            .iter()
            .chain(&judgement.notes)
            .map(|remark| message(Some(remark), locale))
            .collect()
    };
    let remarks = Some(remarks.join("; "))
        .filter(|text| !text.is_empty())
        .map(|text| text.dimmed().to_string());
    row(&[
        &verdict,
        &problem,
        &label,
        &figures.into_iter().chain(remarks).collect::<Vec<_>>().join("  "),
    ])
}

pub fn reason_in_brief(judgement: &Judgement, locale: Locale) -> String {
    let whole = judgement.message.as_ref().map_or("", |message| message.get(locale));
    let telling =
        whole.lines().find(|line| line.to_lowercase().contains("error")).or(whole.lines().next());
    let reason = match judgement.first_failure() {
        Some(case) => format!(
            "{}: {}",
            case.name,
            case.message.as_ref().map_or("", |message| message.get(locale))
        ),
        None => telling.unwrap_or_default().to_owned(),
    };
    escape::clip(&escape::line(reason), 160)
}

/// Says nothing of a solution that is simply meant to pass.
fn declared(judgement: &Judgement) -> Option<Text> {
    let expected = judgement.expected.as_ref().filter(|expected| **expected != [Verdict::Ac])?;
    let names = expected.iter().map(ToString::to_string).collect::<Vec<_>>().join("/");
    Some(match judgement.failed() {
        true => text!("but declared {names}", "예상한 결과는 {names}"),
        false => text!("declared {names}", "예상한 결과: {names}"),
    })
}

fn message(text: Option<&Text>, locale: Locale) -> String {
    escape::line(text.map_or("", |text| text.get(locale)))
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("      {line}\n")).collect()
}
