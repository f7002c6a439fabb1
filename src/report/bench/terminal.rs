//! A benchmark as tables and bars.

use crate::app::bench::Benchmark;
use crate::base::text::{Locale, Text};
use crate::base::verdict::Verdict;
use crate::base::{escape, units};
use crate::bench::{Bench, Change, Contender, Curve, Growth, SizedCase, Timing};
use crate::report::table::{bar, left, painted, right, row, titles, widest};
use crate::report::{console, layout};
use colored::Colorize;
use std::time::Duration;

/// Past this many cases, only the slowest get rows.
const CASES_SHOWN: usize = 8;
const WIDEST_BAR: usize = 20;
/// Of a row, without the name and the bar.
const FIGURES_WIDTH: usize = 56;

pub fn render(report: &Benchmark, locale: Locale) -> String {
    let bench = &report.bench;
    let ranked = bench.ranked();
    let width = widest(ranked.iter().map(|contender| name(contender)));
    let mut out = cases(bench, &ranked, width, locale);
    out += &format!("{}\n", locale.pick("Ranking", "순위").bold());
    for (rank, contender) in (1..).zip(&ranked) {
        let judgement = &contender.judgement;
        let rank = if contender.is_right() { format!("{rank}.") } else { "-".into() };
        let verdict = painted(&format!("{:4}", judgement.verdict), judgement.verdict);
        let growth = bench
            .growth(contender)
            .map(|growth| estimate(growth, contender.limit()).get(locale).to_owned());
        let remarks: Vec<_> = [Some(layout::reason_in_brief(judgement, locale)), growth]
            .into_iter()
            .flatten()
            .filter(|text| !text.is_empty())
            .collect();
        out += &row(&[
            &"",
            &right(&rank, 3),
            &left(&name(contender), width),
            &verdict,
            &remarks.join("; "),
        ]);
    }
    if let Some(changes) = &report.changes {
        out += &format!("\n{}\n", locale.pick("Against the baseline", "기준 기록과 비교").bold());
        for change in changes {
            let tone = if change.is_regression() { Verdict::Wa } else { Verdict::Skip };
            out += &format!(
                "  {}\n",
                painted(&escape::line(report.describe(change).get(locale)), tone)
            );
        }
        if !changes.iter().any(Change::is_regression) {
            let same = locale.pick(
                "No verdict changed, and nothing is slower beyond noise.",
                "결과가 바뀌거나 느려진 풀이가 없습니다.",
            );
            out += &format!("  {}\n", same.green());
        }
    }
    out
}

fn name(contender: &Contender) -> String {
    escape::line(&contender.judgement.solution)
}

fn cases(bench: &Bench, ranked: &[&Contender], width: usize, locale: Locale) -> String {
    let on_case = |index: usize| {
        let right_ones = ranked.iter().filter(|contender| contender.is_right());
        right_ones.filter_map(move |contender| {
            Some((contender, contender.runs().find(|(_, timing)| timing.case == index)?))
        })
    };
    let slowest = |index: usize| on_case(index).map(|(_, (_, timing))| timing.median()).max();
    let mut shown: Vec<_> =
        (0..bench.cases.len()).filter(|&index| slowest(index).is_some()).collect();
    let hidden = shown.len().saturating_sub(CASES_SHOWN);
    shown.sort_by_key(|&index| slowest(index));
    shown.drain(..hidden);
    shown.sort_unstable();
    if shown.is_empty() {
        return String::new();
    }

    let [median, spread, memory, share, ratio] = locale.pick(
        ["median", "spread", "memory", "of limit", "ratio"],
        ["중앙값", "편차", "메모리", "제한 대비", "배율"],
    );
    let names =
        [right(median, 9), right(spread, 8), right(memory, 8), right(share, 9), right(ratio, 7)]
            .join(" ");
    let mut out = titles(&[&"", &left("", width + 5), &names]);
    let room = console::columns()
        .map_or(WIDEST_BAR, |columns| columns.saturating_sub(width + FIGURES_WIDTH));
    let bar_width = room.clamp(4, WIDEST_BAR);
    for index in shown {
        let SizedCase { case, size, .. } = &bench.cases[index];
        let size = size.map(|size| format!(" (N={size})")).unwrap_or_default();
        out += &format!("{}{size}\n", escape::line(&case.name).bold());
        for (contender, (result, timing)) in on_case(index) {
            let length =
                slowest(index).map_or(0.0, |slowest| timing.median().div_duration_f64(slowest));
            let paint = |text: &str| painted(text, result.verdict);
            let verdict = paint(&format!("{:3}", result.verdict));
            out += &row(&[
                &"",
                &left(&name(contender), width),
                &verdict,
                &figures(timing, contender.limit(), bench.fastest(index)),
                &paint(bar(length, bar_width).trim_end()),
            ]);
        }
    }
    if hidden > 0 {
        let note = text!(
            "{hidden} quicker cases are listed only by --format json",
            "더 빨리 끝난 케이스 {hidden}개는 --format json에만 나옵니다"
        );
        out += &format!("{}\n", note.get(locale).dimmed());
    }
    out + "\n"
}

/// The median, spread, memory, share of the limit and ratio to the fastest.
fn figures(timing: &Timing, limit: Duration, fastest: Option<Duration>) -> String {
    let (time, more) = (timing.median(), if timing.was_stopped { ">" } else { "" });
    let spread = (timing.times.len() > 1).then(|| units::measured(timing.spread()));
    let ratio = fastest.map(|fastest| {
        let ratio = time.div_duration_f64(fastest);
        format!("{more}{ratio:.0$}×", usize::from(ratio < 100.0))
    });
    let cells = [
        right(&format!("{more}{}", units::measured(time)), 9),
        right(&spread.unwrap_or_default(), 8),
        format!("{:>8}", timing.memory),
        right(&format!("{more}{:.0}%", 100.0 * time.div_duration_f64(limit)), 9),
        right(&ratio.unwrap_or_default(), 7),
    ];
    cells.join(" ")
}

fn estimate(growth: Growth, limit: Duration) -> Text {
    let (curve, largest) = match growth {
        Growth::Fitted { curve, largest } => (curve, largest),
        Growth::TooFlat => {
            return text!(
                "the times are too flat to estimate growth",
                "시간 변화가 너무 작아 증가율을 추정할 수 없습니다"
            );
        }
        Growth::TooNoisy => {
            return text!(
                "the times are too noisy to estimate growth",
                "시간이 들쭉날쭉해 증가율을 추정할 수 없습니다"
            );
        }
    };
    let curve = match curve {
        Curve::Polynomial { degree } => {
            text!("polynomial, about N^{degree:.1}", "다항 증가, 약 N^{degree:.1}")
        }
        Curve::Exponential { factor } => {
            text!("exponential, about {factor:.1}^N", "지수 증가, 약 {factor:.1}^N")
        }
    };
    let limit = units::seconds(limit);
    text!(
        "{curve}; estimate: N ≤ {largest} fits {limit}",
        "{curve}; 추정: {limit} 안에 N ≤ {largest}",
        curve = curve
    )
}
