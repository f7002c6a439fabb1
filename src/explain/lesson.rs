//! What a line did on the failing input: the first step at which the mended copy does otherwise.

use crate::base::diagnostic::Lesson;
use crate::base::escape;
use crate::base::fix::Fix;
use crate::base::text::Text;
use crate::cases::Case;
use crate::syntax::Code;
use crate::trace::Value;
use crate::trace::steps::{PatchEdit, Recorder, Step, Stepped, Steps};
use crate::variant::{Change, CopyRunner};
use anyhow::Result;
use indexmap::IndexMap;

/// A difference later than this is too deep in the run to teach anything.
const MOST_STEPS: usize = 5000;
const MOST_VALUES: usize = 4;
const LONGEST_VALUE: usize = 30;

pub fn of(runner: &CopyRunner, fix: &Fix, case: &Case) -> Result<Option<Lesson>> {
    let Some(mended) = runner.build(&Change::Edit(fix.clone()))? else { return Ok(None) };
    let (own_tracer, their_tracer) =
        (super::tracer(runner, runner.config), super::tracer(runner, &mended));
    let Ok(own_recorder) = Recorder::build(&own_tracer)? else { return Ok(None) };
    let steps_of = |recorder: &Recorder| -> Result<Option<Box<Steps>>> {
        Ok(match recorder.record(&case.input, MOST_STEPS, &runner.pool.cancel)? {
            Stepped::Recorded(steps) => Some(steps),
            Stepped::Untraceable(_) => None,
        })
    };
    let Some(ours) = steps_of(&own_recorder)? else { return Ok(None) };
    let Some(again) = steps_of(&own_recorder)? else { return Ok(None) };
    let Ok(their_recorder) = Recorder::build(&their_tracer)? else { return Ok(None) };
    Ok(steps_of(&their_recorder)?
        .and_then(|theirs| first_difference([&ours, &again], &theirs, fix)))
}

/// What differs between two runs of the original, as memory that was never set does, is not the fix's doing.
fn first_difference([ours, again]: [&Steps; 2], theirs: &Steps, fix: &Fix) -> Option<Lesson> {
    // Only where the two are still in step can their values be compared.
    for (at, (our, their)) in ours.steps.iter().zip(&theirs.steps).enumerate() {
        let (line, their_line) = (our.line, fix.original_line(their.line));
        let (step, what) = if line != their_line {
            let from = ours.steps[at.checked_sub(1)?].line;
            let what = text!(
                "line {from} goes on to line {line}. With the fix it goes on to line {their_line}.",
                "{from}번째 줄 다음에 {line}번째 줄로 갑니다. 고치면 {their_line}번째 줄로 갑니다."
            );
            (at - 1, what)
        } else if at + 1 == MOST_STEPS.min(ours.steps.len()) && ours.is_truncated() {
            return None;
        } else if again.steps.get(at).is_some_and(|same| same.changed == our.changed)
            && let Some(what) = other_doing((ours, our), (theirs, their))
        {
            (at, what)
        } else {
            continue;
        };
        let values = values_on_the_line(ours, step);
        let text = if values.is_empty() {
            text!("On this input, {what}", "이 입력에서는 {what}", what = what)
        } else {
            text!(
                "On this input, with {values}, {what}",
                "이 입력에서는 {values}일 때 {what}",
                what = what
            )
        };
        return Some(Lesson { text, step });
    }
    None
}

fn other_doing((ours, our): (&Steps, &Step), (theirs, their): (&Steps, &Step)) -> Option<Text> {
    let line = our.line;
    let value_of = |step: &Step, place: &str| {
        step.changed
            .iter()
            .rfind(|(own, _)| own == place)
            .map(|(_, value)| escape::clip(value, 2 * LONGEST_VALUE))
    };
    let mut places = our.changed.iter().chain(&their.changed).map(|(place, _)| place);
    if let Some(place) = places.find(|place| value_of(our, place) != value_of(their, place)) {
        return Some(match (value_of(our, place), value_of(their, place).unwrap_or_default()) {
            (None, right) => text!(
                "line {line} leaves {place} as it is. With the fix it becomes {right}.",
                "{line}번째 줄에서 {place}의 값이 그대로입니다. 고치면 {place} = {right}입니다."
            ),
            (Some(wrong), right) if right.is_empty() => text!(
                "line {line} makes {place} = {wrong}. With the fix it stays as it is.",
                "{line}번째 줄에서 {place} = {wrong}입니다. 고치면 이 값은 바뀌지 않습니다."
            ),
            (Some(wrong), right) => text!(
                "line {line} makes {place} = {wrong}. With the fix it is {right}.",
                "{line}번째 줄에서 {place} = {wrong}입니다. 고치면 {right}입니다."
            ),
        });
    }
    let quoted = |bytes: &[u8]| escape::clip(&escape::line(bytes.trim_ascii()), LONGEST_VALUE);
    let (wrong, right) = (quoted(ours.printed_by(our)), quoted(theirs.printed_by(their)));
    (wrong != right && !wrong.is_empty() && !right.is_empty()).then(|| {
        text!(
            "line {line} prints `{wrong}`. With the fix it prints `{right}`.",
            "{line}번째 줄의 출력은 `{wrong}`입니다. 고치면 `{right}`입니다."
        )
    })
}

/// Such as `i = 2, n = 3`: the plain variables that a step's line names, as they were before it.
fn values_on_the_line(steps: &Steps, at: usize) -> String {
    let Step { line, frame, .. } = steps.steps[at];
    let code = Code::new(steps.source.lines().nth(line - 1).unwrap_or(""), None);
    let mut values = IndexMap::new();
    for patch in steps.steps[..at].iter().flat_map(|step| &step.patches) {
        let slot = &steps.slots[patch.slot];
        let variable = &steps.outline.variables[slot.variable];
        let is_in_sight = slot.frame.is_none_or(|own| own == frame)
            && (variable.first_line..=variable.last_line).contains(&line);
        if is_in_sight && code.mentions(&variable.name) > 0 {
            match &patch.edit {
                PatchEdit::Set(Value::Plain(value))
                    if patch.path.is_empty() && value.len() <= LONGEST_VALUE =>
                {
                    values.insert(&variable.name, value)
                }
                _ => values.shift_remove(&variable.name),
            };
        }
    }
    Vec::from_iter(values.iter().take(MOST_VALUES).map(|(name, value)| format!("{name} = {value}")))
        .join(", ")
}
