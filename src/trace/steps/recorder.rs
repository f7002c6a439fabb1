//! Builds a copy with a hook on each line, runs it, and believes it only as far as it agrees with
//! the program itself.

use super::hooks::{self, Bare};
use super::plan::Plan;
use super::records::Reader;
use super::{MOST_STEPS, Outline, Steps, python};
use crate::base::cancel::Cancel;
use crate::base::text::Text;
use crate::base::units::Bytes;
use crate::check::Ruling;
use crate::judge::RunConfig;
use crate::syntax::{Dialect, Functions};
use crate::trace::agreement::{Agreement, Runs, timed_out};
use crate::trace::{CELLS_IN_A_VARIABLE, ITEMS_IN_A_LIST, Tracer};
use crate::variant::{self, SingleRun};
use anyhow::Result;
use std::collections::HashSet;
use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

/// Each step looks at every variable, so these bound the time as well as the size.
const MOST_CELLS: usize = 40_000_000;
const MOST_BYTES: Bytes = Bytes::mb(48);
/// So that the rows of a large table do not use up the cells of its variable.
const ITEMS_IN_A_ROW: usize = 40;
const LONGEST_OUTPUT: Bytes = Bytes::mb(1);
/// The copy gets this much time on top of the program's own limit.
const TIME_FOR_DETAIL: Duration = Duration::from_secs(20);
const TIME_TO_START: Duration = Duration::from_secs(1);
/// As in the runtimes.
const COUNT_INTERVAL: u64 = 10_000;
/// How many times the lines that a compiler objects to are spared, before all are.
const MOST_RETRIES: usize = 2;

pub enum Stepped {
    Recorded(Box<Steps>),
    /// There are no steps that can be believed; this says why.
    Untraceable(Text),
}

pub struct Recorder<'a> {
    tracer: &'a Tracer<'a>,
    copy: RunConfig,
    outline: Outline,
    global_count: usize,
    lacks_variables: bool,
}

/// What one run of the copy is to write.
#[derive(Clone, Copy)]
struct Wanted {
    in_detail: usize,
    /// The step at which the detail starts, unless that is the first.
    resume_at: u64,
    /// After the detail, it times its lines for this long and then ends.
    profile: Duration,
    /// The run is ended after this long.
    time: Duration,
}

impl<'a> Recorder<'a> {
    /// Or why the program cannot be followed.
    pub fn build(tracer: &'a Tracer<'a>) -> Result<Result<Self, Text>> {
        let Tracer { toolchain, config, label, ignored, .. } = *tracer;
        let Some(syntax) = config.program.syntax() else { return Ok(Err(tracer.why_unread())) };
        if syntax.dialect == Dialect::Rust {
            return Ok(Err(text!(
                "{label}: ojkit follows Rust only through recursive calls, and not line by line",
                "{label}: Rust는 재귀 호출만 추적할 수 있고, 한 줄씩은 따라갈 수 없습니다"
            )));
        }
        let functions = Functions::of(&syntax);
        let (plan, mut bare) = (Plan::new(&functions, ignored), Bare::Lines(HashSet::new()));
        for retries in 0..=MOST_RETRIES + 1 {
            let copy = match syntax.dialect {
                Dialect::Python => {
                    Some(python::copy(&plan, &config.program.whole_text(&syntax), label))
                }
                _ => hooks::copy(&plan, &bare),
            };
            let Some(copy) = copy else { break };
            match (variant::build_or_object(toolchain, config, copy)?, &mut bare) {
                (Ok(copy), _) => {
                    let (outline, global_count) = (plan.outline(), plan.global_count());
                    return Ok(Ok(Self {
                        tracer,
                        copy,
                        outline,
                        global_count,
                        lacks_variables: retries > 0,
                    }));
                }
                (Err(lines), Bare::Lines(spared)) if retries < MOST_RETRIES => spared.extend(lines),
                _ => bare = Bare::Everywhere,
            }
        }
        Ok(Err(text!(
            "ojkit could not add its hooks to {label}, so no steps are shown. This is a limit of ojkit, and no mistake in your program",
            "{label}에 추적 코드를 넣지 못해 단계를 보여 드릴 수 없습니다. 프로그램의 잘못이 아니라 ojkit의 한계입니다"
        )))
    }

    /// At most `most_steps`. Where that is [`MOST_STEPS`], a longer run also gets its last steps.
    pub fn record(&self, input: &Path, most_steps: usize, cancel: &Cancel) -> Result<Stepped> {
        let Tracer { config, scratch, label, .. } = *self.tracer;
        let original = SingleRun::of(config, input, Vec::new(), scratch, cancel)?;
        // One that never ends has no last steps.
        let wants_the_end = most_steps == MOST_STEPS && !timed_out(&original);
        let profile = Duration::from_millis(if wants_the_end { 0 } else { 1 });
        let extra_time = if most_steps == MOST_STEPS { TIME_FOR_DETAIL } else { Duration::ZERO };
        let time = config.allowance.time + extra_time;
        let (traced, records) =
            self.run(input, Wanted { in_detail: most_steps, resume_at: 0, profile, time }, cancel)?;
        let mut steps = self.empty_steps();
        let mut reader = Reader::new(&mut steps);
        reader.read(&records, usize::MAX, usize::MAX);
        let was_cut_short = !reader.is_whole && !wants_the_end;
        let runs = Runs { original: &original, traced: &traced };
        let agreed_bytes = match runs.agreement()? {
            Agreement::Whole => usize::MAX,
            Agreement::UpTo(bytes) => bytes,
            Agreement::None if was_cut_short && original.prints_as(&traced, false)? => usize::MAX,
            Agreement::None => {
                return Ok(Stepped::Untraceable(text!(
                    "ojkit's traced copy of {label} does not behave as {label} does, so no steps are shown. That can happen with random numbers, clocks, threads, a variable that is never set, or memory outside an array",
                    "추적용 사본이 {label}와(과) 다르게 동작해서 단계를 보여 드리지 않습니다. 난수, 시각, 스레드, 값을 넣지 않은 변수, 배열 밖의 메모리를 쓰는 프로그램에서 생길 수 있습니다"
                )));
            }
        };
        steps.lacks_its_end = !reader.is_whole || (timed_out(&traced) && !timed_out(&original));
        if agreed_bytes < usize::MAX {
            steps = self.empty_steps();
            Reader::new(&mut steps).read(&records, usize::MAX, agreed_bytes);
            steps.lacks_its_end = true;
        } else if steps.lacks_its_end && wants_the_end && !timed_out(&traced) {
            steps = self.with_the_end(input, &steps, &records, cancel)?;
        }
        steps.output = traced.output(LONGEST_OUTPUT)?.0;
        steps.output.truncate(agreed_bytes);
        if let Some(last) = steps.steps.last_mut().filter(|_| !steps.lacks_its_end) {
            last.printed.end = last.printed.end.max(steps.output.len());
        }
        steps.failure = original.failure.as_ref().map(Ruling::with_verdict);
        Ok(Stepped::Recorded(Box::new(steps)))
    }

    /// The first steps, and then the totals of the lines for `profile` more. Nothing checks the output.
    /// One line may hold it up for `patience`.
    pub fn profile(
        &self,
        input: &Path,
        in_detail: usize,
        (profile, patience): (Duration, Duration),
        cancel: &Cancel,
    ) -> Result<Steps> {
        let wanted =
            Wanted { in_detail, resume_at: 0, profile, time: TIME_TO_START + profile + patience };
        let (run, records) = self.run(input, wanted, cancel)?;
        let mut steps = Steps { was_stopped: timed_out(&run), ..self.empty_steps() };
        Reader::new(&mut steps).read(&records, usize::MAX, usize::MAX);
        Ok(steps)
    }

    /// Runs it again, now that its length is known, and keeps the last steps in place of a quarter of the first.
    fn with_the_end(
        &self,
        input: &Path,
        first: &Steps,
        records: &[u8],
        cancel: &Cancel,
    ) -> Result<Steps> {
        let (kept, last_count) = (first.steps.len() * 3 / 4, first.steps.len() as u64 / 4);
        // The count is not exact, and after a crash it may be well short of the end.
        let margin =
            if first.has_ended { last_count / 100 } else { COUNT_INTERVAL.min(last_count) };
        let resume_at = (first.total + margin).saturating_sub(last_count).max(kept as u64);
        let time = self.tracer.config.allowance.time + TIME_FOR_DETAIL;
        let wanted = Wanted { in_detail: MOST_STEPS, resume_at, profile: Duration::ZERO, time };
        let (_, later) = self.run(input, wanted, cancel)?;
        let mut steps = self.empty_steps();
        let mut reader = Reader::new(&mut steps);
        reader.read(records, kept.saturating_sub(1), usize::MAX);
        reader.read(&later, MOST_STEPS, usize::MAX);
        steps.lacks_its_end = !reader.is_whole || steps.gap.is_none();
        Ok(steps)
    }

    fn run(&self, input: &Path, wanted: Wanted, cancel: &Cancel) -> Result<(SingleRun, Vec<u8>)> {
        let Tracer { config, scratch, .. } = *self.tracer;
        let folder = scratch.folder("steps")?;
        let path = folder.path().join("records");
        File::create(&path)?;
        let mut copy = self.copy.clone();
        let Wanted { in_detail, resume_at, profile, time } = wanted;
        copy.allowance.time = time;
        // Hooks make each frame larger.
        copy.allowance.memory = Bytes(2 * config.allowance.memory.0 + Bytes::mb(128).0);
        let limits = format!(
            "{in_detail} {MOST_CELLS} {CELLS_IN_A_VARIABLE} {ITEMS_IN_A_LIST} {ITEMS_IN_A_ROW}"
        );
        let settings =
            format!("{} {resume_at} {} {}", self.global_count, profile.as_millis(), MOST_BYTES.0);
        copy.command = (copy.command_of(&copy.program, copy.allowance.memory))
            .env("OJKIT_TRACE", &path)
            .env("OJKIT_TRACE_LIMITS", limits)
            .env("OJKIT_STEPS", settings);
        let run = SingleRun::of(&copy, input, vec![path.clone()], scratch, cancel)?;
        cancel.check()?;
        Ok((run, fs::read(path)?))
    }

    fn empty_steps(&self) -> Steps {
        Steps {
            solution: self.tracer.label.to_owned(),
            source: self.tracer.config.program.saved_text().to_owned(),
            outline: self.outline.clone(),
            lacks_variables: self.lacks_variables,
            ..Steps::default()
        }
    }
}
