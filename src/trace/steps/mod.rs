//! Each line that a program runs, with what it changed and printed.

mod hooks;
mod patch;
mod plan;
mod python;
mod recorder;
mod records;

pub use patch::{Patch, PatchEdit};
pub use plan::{Loop, Outline, Variable};
pub use recorder::{Recorder, Stepped};

use crate::base::text::Text;
use crate::base::units::grouped;
use std::collections::BTreeSet;
use std::ops::Range;

/// A longer run keeps its start, and the steps before its end.
pub const MOST_STEPS: usize = 200_000;

#[derive(Default)]
pub struct Steps {
    /// The file's name, as the user gave it.
    pub solution: String,
    pub source: String,
    pub outline: Outline,
    pub steps: Vec<Step>,
    pub frames: Vec<Frame>,
    pub slots: Vec<Slot>,
    /// The first step after those that were left out.
    pub gap: Option<usize>,
    /// The steps stop before the program did.
    pub lacks_its_end: bool,
    /// About how many steps the program made, recorded or not.
    pub total: u64,
    /// Whether the program came to its end, as far as the totals of its `lines` go.
    pub has_ended: bool,
    /// A profiled run used up its time.
    pub was_stopped: bool,
    pub lines: Vec<LineTotal>,
    /// The start of what the program printed.
    pub output: Vec<u8>,
    /// How the program failed, if it did.
    pub failure: Option<Text>,
    /// A compiler refused the hooks that show variables on some lines.
    pub lacks_variables: bool,
    /// The variables of which only the start was recorded.
    pub cut: BTreeSet<String>,
}

#[derive(Default)]
pub struct Step {
    pub line: usize,
    pub frame: usize,
    /// It is a loop's heading.
    pub is_turn: bool,
    /// Each place that this line itself gave a new value, such as `seen[2]`, and that value.
    pub changed: Vec<(String, String)>,
    pub patches: Vec<Patch>,
    /// Bytes of the output.
    pub printed: Range<usize>,
}

/// One call of a function.
pub struct Frame {
    pub function: usize,
    pub parent: Option<usize>,
    /// The caller's line.
    pub called_at: Option<usize>,
    /// The outermost call has depth 0.
    pub depth: usize,
    pub first_step: usize,
    /// The first step after it returned.
    pub end: Option<usize>,
}

/// A variable of one call, or a global.
pub struct Slot {
    pub variable: usize,
    pub frame: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct LineTotal {
    pub line: usize,
    pub count: u64,
    pub microseconds: f64,
}

impl Steps {
    pub fn is_truncated(&self) -> bool {
        self.gap.is_some() || self.lacks_its_end
    }

    pub fn function_of(&self, step: &Step) -> &str {
        &self.outline.functions[self.frames[step.frame].function]
    }

    /// Where the last step left the program: a call that has returned leaves it on its caller's line.
    pub fn current_line(&self) -> Option<usize> {
        let last = self.steps.last()?;
        let (mut line, mut frame) = (last.line, &self.frames[last.frame]);
        while frame.end.is_some() {
            (line, frame) = (frame.called_at?, &self.frames[frame.parent?]);
        }
        Some(line)
    }

    pub fn printed_by(&self, step: &Step) -> &[u8] {
        let [start, end] =
            [step.printed.start, step.printed.end].map(|at| at.min(self.output.len()));
        &self.output[start..end]
    }

    /// Where the output's first word that is not `expected`'s begins, or else its end if it is short.
    pub fn first_wrong_byte(&self, expected: &[u8]) -> Option<usize> {
        let words =
            |text| <[u8]>::split(text, u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let mut wanted = words(expected);
        match words(&self.output).find(|word| wanted.next() != Some(word)) {
            Some(word) => Some(word.as_ptr() as usize - self.output.as_ptr() as usize),
            None => wanted.next().map(|_| self.output.len()),
        }
    }

    /// `None` if that byte was printed by a step that is left out.
    pub fn step_that_printed(&self, byte: usize) -> Option<usize> {
        let is_past_the_end = byte >= self.output.len() && !self.lacks_its_end;
        let last = self.steps.len().checked_sub(1).filter(|_| is_past_the_end);
        self.steps.iter().position(|step| step.printed.contains(&byte)).or(last)
    }

    /// All that the reader must know to trust the steps.
    pub fn remarks(&self) -> Vec<Text> {
        let mut remarks = Vec::new();
        remarks.extend(self.failure.as_ref().map(|failure| {
            text!(
                "The program failed. {failure}",
                "프로그램이 실패했습니다. {failure}",
                failure = failure
            )
        }));
        let [kept, total] = [self.steps.len() as u64, self.total].map(grouped);
        if let Some(gap) = self.gap {
            let [start, end] = [gap, self.steps.len() - gap].map(|count| grouped(count as u64));
            remarks.push(text!(
                "Of about {total} steps, the first {start} are kept, and {end} near the end.",
                "약 {total}단계 중 처음 {start}단계와 끝부분의 {end}단계만 기록했습니다."
            ));
        }
        if self.lacks_its_end {
            remarks.push(text!(
                "The program went on after the {kept} steps that are kept. Try a smaller input, or leave out a large variable with --ignore.",
                "기록한 {kept}단계 뒤에도 프로그램이 계속 실행되었습니다. 더 작은 입력을 쓰거나 --ignore로 큰 변수를 빼 보세요."
            ));
        }
        if self.lacks_variables {
            remarks.push(text!(
                "ojkit could not read the variables on some lines, so a change may show a step late, or not at all.",
                "일부 줄에서는 변수를 읽지 못했습니다. 바뀐 값이 늦게 보이거나 보이지 않을 수 있습니다."
            ));
        }
        remarks.extend(super::value::only_the_start_of(self.cut.iter().map(String::as_str)));
        remarks
    }
}
