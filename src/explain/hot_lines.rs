//! For a time-out: the loop that never ends, or else the line that the time goes to.

use crate::base::diagnostic::{Diagnostic, Kind};
use crate::base::text::Text;
use crate::base::units::{self, grouped};
use crate::bench::{Curve, Fit};
use crate::cases::Case;
use crate::inputs::fingerprint;
use crate::repair::Trials;
use crate::syntax::{Code, Syntax, is_loop, line_of, subtree};
use crate::trace::steps::{LineTotal, Loop, Recorder, Steps, Variable};
use crate::variant::CopyRunner;
use anyhow::Result;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::time::Duration;

const HOT_LINES: Kind = Kind::new("hot-lines", "where the time goes", "시간이 오래 걸리는 줄");
pub const ENDLESS_LOOP: Kind = Kind::new("endless-loop", "endless loop", "끝나지 않는 반복문");

const STEPS_IN_DETAIL: usize = 10_000;
const PROFILE_TIME: Duration = Duration::from_secs(2);
const TIME_FOR_A_SMALLER_INPUT: Duration = Duration::from_millis(300);
const SIZES_COUNTED: usize = 4;
/// A line that takes this many times as long as the usual one, each time, does more than it shows.
const COSTLY: f64 = 8.0;
const LEAST_REPEATS: usize = 100;
/// Recording so few steps cannot be what uses up the time.
const FEW_STEPS: usize = 500;

pub fn finding(runner: &mut CopyRunner, failing: &Case) -> Result<Option<Diagnostic>> {
    let Some(syntax) = runner.syntax_of(runner.config) else { return Ok(None) };
    runner.progress.begin(&text!("counting the lines", "줄마다 실행 횟수를 세는 중"), 0);
    let tracer = super::tracer(runner, runner.config);
    let Ok(recorder) = Recorder::build(&tracer)? else { return Ok(None) };
    let profile = |in_detail, patience| {
        recorder.profile(&failing.input, in_detail, (PROFILE_TIME, patience), &runner.pool.cancel)
    };
    let mut steps = profile(STEPS_IN_DETAIL, PROFILE_TIME)?;
    // Lines that hide a loop can use up all the time before the timing begins.
    if steps.lines.iter().all(|total| total.microseconds == 0.0) {
        let is_stuck = |run: &Steps| run.was_stopped && run.lines.is_empty();
        let suspect =
            steps.current_line().filter(|_| is_stuck(&steps) && steps.steps.len() < FEW_STEPS);
        steps = profile(0, runner.config.allowance.time)?;
        if let Some(line) = suspect.filter(|_| is_stuck(&steps)) {
            return Ok(Some(stuck_at(line, runner.label)));
        }
    }
    if let Some(cycle) = endless_loop(&steps, fs::metadata(&failing.input)?.len()) {
        let message = text!(
            "This loop comes back to the same state, so it never ends. Make each turn change what its condition looks at.",
            "이 반복문은 같은 상태로 되돌아오므로 끝나지 않습니다. 반복할 때마다 조건에 쓰인 값이 바뀌게 하세요."
        );
        let evidence = text!(
            "Its variables had the same values at more than {LEAST_REPEATS} of its turns, and the program never left it.",
            "{LEAST_REPEATS}번이 넘는 반복에서 변수의 값이 모두 같았고, 프로그램이 이 반복문을 벗어나지 못했습니다."
        );
        return Ok(Some(
            Diagnostic::new(ENDLESS_LOOP, message)
                .at(runner.label, cycle.first_line)
                .with_evidence(evidence),
        ));
    }
    let all_time: f64 = steps.lines.iter().map(|total| total.microseconds).sum();
    let hottest = steps.lines.iter().max_by(|a, b| a.microseconds.total_cmp(&b.microseconds));
    // A copy that ends at once does not show what the program itself spent its time on.
    let Some(&hot) = hottest.filter(|_| {
        all_time > runner.config.allowance.time.min(PROFILE_TIME).as_micros() as f64 / 4.0
    }) else {
        return Ok(None);
    };
    let cycle = innermost_loop(&steps, hot.line);
    let lines = cycle.map_or(hot.line..=hot.line, |it| it.first_line..=it.last_line);
    let in_the_loop: f64 =
        steps.lines.iter().filter(|it| lines.contains(&it.line)).map(|it| it.microseconds).sum();
    let (line, count) = (hot.line, grouped(hot.count));
    let [share, loops_share] =
        [hot.microseconds, in_the_loop].map(|time| (100.0 * time / all_time).round());
    let took = units::measured(Duration::from_micros(all_time as u64));
    let mut evidence = vec![text!(
        "In {took} of a traced copy, line {line} ran {count} times and took {share}% of the time.",
        "추적용 사본을 {took} 동안 실행하니 {line}번째 줄이 {count}번 실행되며 시간의 {share}%를 썼습니다."
    )];
    let message = match (hidden_loop(&syntax, &steps, hot), cycle) {
        (Some(call), _) => text!(
            "`{call}` goes through many items each time, so this line hides a loop. Use a structure that does it in one step, such as a set, a queue or a running total.",
            "`{call}` 연산은 쓸 때마다 많은 원소를 훑으므로 이 줄에는 반복문이 숨어 있습니다. 집합, 큐, 누적 합처럼 한 번에 처리하는 방법을 쓰세요."
        ),
        (None, Some(Loop { first_line, .. })) => text!(
            "The loop at line {first_line} takes {loops_share}% of the time. Make it run less often, or do less in each turn.",
            "{first_line}번째 줄의 반복문이 시간의 {loops_share}%를 씁니다. 반복 횟수나 한 번에 하는 일을 줄이세요."
        ),
        (None, None) => text!(
            "This line takes more of the time than any other. Make it run less often, or do less.",
            "이 줄이 시간을 가장 많이 씁니다. 실행 횟수나 하는 일을 줄이세요."
        ),
    };
    evidence.extend(growth(runner, &recorder, failing, line)?);
    Ok(Some(
        Diagnostic::new(HOT_LINES, message)
            .at(runner.label, line)
            .with_evidence(Text::join(evidence, " ")),
    ))
}

fn stuck_at(line: usize, label: &str) -> Diagnostic {
    let message = text!(
        "This one line does not end in time. It hides a loop, or works with huge numbers or lists. Find a way that needs less of them.",
        "이 한 줄이 제시간에 끝나지 않습니다. 반복문이 숨어 있거나 아주 큰 수나 목록을 다룹니다. 그럴 필요가 없는 방법을 찾아보세요."
    );
    let evidence = text!(
        "A traced copy began line {line}, and was still on it after the whole time limit.",
        "추적용 사본이 {line}번째 줄을 시작한 뒤, 시간 제한이 다 지나도록 그 줄에 머물렀습니다."
    );
    Diagnostic::new(HOT_LINES, message).at(label, line).with_evidence(evidence)
}

fn innermost_loop(steps: &Steps, line: usize) -> Option<Loop> {
    steps.outline.loops.iter().rfind(|it| (it.first_line..=it.last_line).contains(&line)).copied()
}

/// A library call on the line that goes through a whole collection, if the line is as slow as that.
fn hidden_loop(syntax: &Syntax, steps: &Steps, hot: LineTotal) -> Option<&'static str> {
    let each_time = |total: &LineTotal| total.microseconds / total.count as f64;
    let often_run =
        steps.lines.iter().filter(|total| total.count >= hot.count / 4 && total.microseconds > 0.0);
    let usual = often_run.map(each_time).fold(1.0, f64::min);
    let code = Code::new(&syntax.source, Some(syntax.dialect));
    let is_a_heading =
        subtree(syntax.root()).into_iter().any(|it| is_loop(it) && line_of(it) == hot.line);
    let text = code.line(hot.line).filter(|_| each_time(&hot) > COSTLY * usual)?;
    let mut found = syntax.slips().hidden_loops.iter().filter(|sign| text.contains(**sign));
    found
        .find(|sign| !(is_a_heading && **sign == " in "))
        .map(|sign| sign.trim_matches([' ', '.']).trim_end_matches('('))
}

/// A loop whose heading is reached in one state more often than the input could explain.
fn endless_loop(steps: &Steps, input_length: u64) -> Option<Loop> {
    let late = steps
        .steps
        .get(steps.steps.len() / 2..)
        .filter(|_| !steps.has_ended && !steps.lacks_variables)?;
    let outermost = late
        .iter()
        .filter(|step| step.is_turn)
        .min_by_key(|step| (steps.frames[step.frame].depth, step.line))?;
    let cycle = innermost_loop(steps, outermost.line).filter(|it| !it.is_for_each)?;
    let code = Code::new(
        &Vec::from_iter(steps.source.lines().take(cycle.last_line).skip(cycle.first_line - 1))
            .join("\n"),
        None,
    );
    let followed: HashSet<_> = steps.slots.iter().map(|slot| slot.variable).collect();
    let is_hidden = |(number, variable): (usize, &Variable)| {
        code.mentions(&variable.name) > 0
            && (steps.cut.contains(&variable.name)
                || (!followed.contains(&number)
                    && variable.first_line < cycle.first_line
                    && variable.last_line >= cycle.last_line))
    };
    let (mut state, mut visits) = (BTreeMap::new(), BTreeMap::<u64, usize>::new());
    for step in late {
        if step.is_turn && (step.frame, step.line) == (outermost.frame, outermost.line) {
            *visits.entry(fingerprint(&state)).or_default() += 1;
        }
        state.extend(step.changed.iter().map(|(place, value)| (place, value)));
    }
    let repeats = visits.values().copied().max()?;
    let is_inside = |line: usize| {
        (cycle.first_line..=cycle.last_line).contains(&line)
            || late.iter().any(|step| step.line == line)
    };
    let never_left =
        steps.lines.iter().all(|total| total.microseconds == 0.0 || is_inside(total.line));
    let turns = steps.lines.iter().find(|total| total.line == outermost.line)?.count;
    let is_endless = repeats > LEAST_REPEATS && turns > 2 * input_length && never_left;
    (is_endless && !steps.outline.variables.iter().enumerate().any(is_hidden)).then_some(cycle)
}

/// How the line's count rises with the input's first number, on smaller inputs.
fn growth(
    runner: &CopyRunner,
    recorder: &Recorder,
    failing: &Case,
    line: usize,
) -> Result<Option<Text>> {
    let Some(full) = super::growth::size_of(failing) else { return Ok(None) };
    let sized = Trials::known(runner)?
        .into_iter()
        .filter_map(|case| Some((super::growth::size_of(&case)?, case)));
    let smaller: BTreeMap<_, _> = sized.filter(|(size, _)| (2..full).contains(size)).collect();
    let (mut points, mut below) = (Vec::new(), full);
    for (&size, case) in smaller.iter().rev() {
        if points.len() < SIZES_COUNTED && 10 * size < 8 * below {
            below = size;
            let steps = recorder.profile(
                &case.input,
                0,
                (TIME_FOR_A_SMALLER_INPUT, TIME_FOR_A_SMALLER_INPUT),
                &runner.pool.cancel,
            )?;
            let total = steps.lines.iter().find(|total| total.line == line && steps.has_ended);
            points.splice(..0, total.map(|total| (size as f64, total.count as f64)));
        }
    }
    let Some(fit) = Fit::through(&points).filter(|_| points.len() >= 3) else { return Ok(None) };
    let rate = match fit.curve {
        Curve::Polynomial { degree } => format!("N^{degree:.1}"),
        Curve::Exponential { factor } => format!("{factor:.1}^N"),
    };
    let counts = Vec::from_iter(
        points.iter().map(|(size, count)| format!("N={size}: {}", grouped(*count as u64))),
    )
    .join("; ");
    let (at_full_size, full) = (format!("{:.0e}", fit.work_at(full as f64)), grouped(full));
    Ok(Some(text!(
        "Its count grows about as {rate} ({counts}), which would come to {at_full_size} at this input's N = {full}.",
        "실행 횟수는 대략 {rate}에 비례해 늘어나므로({counts}), 이 입력의 N = {full}에서는 {at_full_size}번쯤 됩니다."
    )))
}
