//! Draws the inputs, has the real validator pass each, and has the reference answer it.

use super::{FULL_SIZE, Index, LARGE, SMALL, Workshop};
use crate::base::error::Context;
use crate::base::text::Text;
use crate::base::units::Bytes;
use crate::base::{files, parallel};
use crate::judge::collected::Failure;
use crate::judge::drawer::{Drawer, DrawnInput, LARGEST_INPUT, Wanted};
use crate::judge::plausible::UsualAnswers;
use crate::judge::{Allowance, JudgeProgram, Validation, WarmProgram, Workbench};
use crate::problem::Problem;
use crate::toolchain::Role;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const SEED: u64 = 1;
const SMALL_COUNT: usize = 300;
/// The small inputs are answered in this many lanes on any machine, so that all keep the same ones.
const LANES: usize = 2;
/// Where the reference cannot cope with one size, the next is tried.
const LARGE_SIZES: [Bytes; 4] = [LARGEST_INPUT, MIDDLE_SIZE, Bytes::kb(400), Bytes::kb(20)];
const MIDDLE_SIZE: Bytes = Bytes::mb(24);
/// A lane ends once the reference has worked this long, or its inputs are this large together.
const ANSWERING_TIME: Duration = Duration::from_millis(1500);
const BYTES_OF_A_LANE: Bytes = Bytes::mb(24);
/// A warm run has only a wall time, and a busy machine may add this much to it.
const WARM_DELAY: Duration = Duration::from_millis(50);
/// For a validator that is very slow.
const LONGEST_WAIT: Duration = Duration::from_secs(8);
/// A judge's limit leaves room for solutions that are slower than its own. So an input on which the
/// reference needs more than this share of the time is heavier than any that the judge sends.
const SHARE_OF_THE_LIMIT: f64 = 0.5;
/// The input and the answer are kept in the cache, and compared on every run.
const LONGEST_ANSWER: Bytes = LARGEST_INPUT;

struct CaseMaker<'a> {
    drawer: Drawer,
    validator: JudgeProgram,
    reference: JudgeProgram,
    usual_answers: UsualAnswers,
    folder: &'a Path,
    workshop: Workshop<'a>,
}

#[derive(Default)]
struct Spent {
    time: Duration,
    bytes: u64,
}

impl Spent {
    fn is_enough(&self) -> bool {
        self.time > ANSWERING_TIME || self.bytes > BYTES_OF_A_LANE.0
    }
}

pub fn files_of(folder: &Path, name: &str) -> [PathBuf; 2] {
    ["in", "out"].map(|ending| folder.join(format!("{name}.{ending}")))
}

pub fn make(problem: &Problem, folder: &Path, workshop: Workshop) -> Result<Index> {
    let Workshop { toolchain, cancel, .. } = workshop;
    let (Some(validator), Some(reference)) = (&problem.validator, &problem.reference) else {
        return Ok(Index::default());
    };
    let examples = problem.suite(cancel)?.cases;
    let (drawer, real_validator) = parallel::both(
        || Drawer::build(validator, &examples, toolchain),
        || JudgeProgram::build(Role::Validator, validator, toolchain),
    );
    let (drawer, real_validator) = match real_validator.and_then(|real| Ok((drawer?, real))) {
        Ok(both) => both,
        Err(error) => {
            let is_provisional = !Failure::of_build(&error, Role::Validator, validator).is_lasting;
            let trouble = Some(text!(
                "its validator could not be built to draw inputs from",
                "입력을 뽑아낼 입력 검증기를 빌드하지 못했습니다"
            ));
            return Ok(Index { trouble, is_provisional, ..Index::default() });
        }
    };
    let allowance = Allowance::of(problem, toolchain.language_of_program(reference).as_deref());
    let reference = JudgeProgram::build(Role::Reference, reference, toolchain)?
        .within(allowance.time.mul_f64(SHARE_OF_THE_LIMIT), allowance.memory);
    let usual_answers = UsualAnswers::of(&examples);
    let maker =
        CaseMaker { drawer, validator: real_validator, reference, usual_answers, folder, workshop };
    let (small, large) = parallel::both(|| maker.small_cases(), || maker.large_cases());
    let (small, large) = (small?, large?);
    let trouble = (small.is_empty() && large.is_empty()).then(no_valid_input);
    Ok(Index { small, large, trouble, is_provisional: false })
}

fn no_valid_input() -> Text {
    text!(
        "no valid input could be drawn from its validator",
        "입력 검증기에서 올바른 입력을 뽑아내지 못했습니다"
    )
}

impl CaseMaker<'_> {
    fn draw(&self, wanted: Wanted) -> Result<Vec<DrawnInput>> {
        self.drawer.draw(wanted, SEED, self.workshop.scratch, self.workshop.cancel)
    }

    fn small_cases(&self) -> Result<Vec<String>> {
        let mut inputs = self.draw(Wanted::Small { count: SMALL_COUNT })?;
        inputs.sort_by(|a, b| (a.text.len(), &a.text).cmp(&(b.text.len(), &b.text)));
        let name_of = |at: usize| format!("{SMALL}/{}", at + 1);
        let warm = self.reference.warm(self.workshop.toolchain).map(WarmProgram::seldom_renewed);
        let lanes = parallel::each(0..LANES, |lane| {
            let share = inputs.iter().enumerate().skip(lane).step_by(LANES);
            self.write_cases(share.map(|(at, it)| (name_of(at), it.text.clone())), warm.as_ref())
        });
        let kept = lanes.into_iter().collect::<Result<Vec<_>>>()?.concat();
        Ok((0..inputs.len()).map(name_of).filter(|name| kept.contains(name)).collect())
    }

    fn large_cases(&self) -> Result<Vec<String>> {
        let mut refused = u64::MAX;
        for most in LARGE_SIZES {
            if refused <= most.0 {
                continue;
            }
            let inputs = self.draw(Wanted::Large(most))?;
            // With none, the drawer may have met a limit that a smaller size stays within.
            refused = inputs.first().map_or(u64::MAX, |first| first.text.len() as u64);
            let mut named = inputs.into_iter().map(|DrawnInput { name, is_full_size, text }| {
                (format!("{}/{name}", if is_full_size { FULL_SIZE } else { LARGE }), text)
            });
            // The first may be huge, and so has a lane of its own.
            let mut names = self.write_cases(named.by_ref().take(1), None)?;
            // The others are far shorter than it, and no stand-in for it.
            if names.is_empty() && refused > MIDDLE_SIZE.0 {
                continue;
            }
            names.extend(self.write_cases(named, None)?);
            if !names.is_empty() {
                return Ok(names);
            }
        }
        Ok(Vec::new())
    }

    /// Returns the names of those that were kept.
    fn write_cases(
        &self,
        inputs: impl Iterator<Item = (String, Vec<u8>)>,
        warm: Option<&WarmProgram>,
    ) -> Result<Vec<String>> {
        let work = self.workshop.scratch.folder("making")?;
        let mut workbench = Workbench::new(work.path());
        let (mut names, mut spent, began) = (Vec::new(), Spent::default(), Instant::now());
        for (name, text) in inputs {
            if spent.is_enough() || began.elapsed() > LONGEST_WAIT {
                break;
            }
            spent.bytes += text.len() as u64;
            let [input, answer] = files_of(self.folder, &name);
            files::write_with_folders(&input, text)?;
            if self.write_answer(&input, &answer, warm, &mut workbench, &mut spent)? {
                names.push(name);
            } else {
                let _ = [input, answer].map(fs::remove_file);
            }
        }
        Ok(names)
    }

    /// False if the input is not one to judge on.
    fn write_answer(
        &self,
        input: &Path,
        answer: &Path,
        warm: Option<&WarmProgram>,
        workbench: &mut Workbench,
        spent: &mut Spent,
    ) -> Result<bool> {
        let Workshop { scratch, cancel, .. } = self.workshop;
        cancel.check()?;
        if !matches!(self.validator.validate(workbench, input, cancel), Ok(Validation::Valid)) {
            return Ok(false);
        }
        // A fresh process confirms a warm answer before it fails anyone.
        let warm_run = warm.map(|warm| warm.run(&[], Some(input), scratch, cancel)).transpose()?;
        if let Some(run) = warm_run.flatten() {
            spent.time += run.time.unwrap_or_default().saturating_sub(WARM_DELAY);
            fs::write(answer, run.printed).context(|| files::cannot_write(answer))?;
        } else {
            let run = self.reference.run_into(workbench, &[], Some(input), answer, cancel)?;
            spent.time += run.usage.cpu;
            if !run.succeeded() || run.usage.output > LONGEST_ANSWER {
                return Ok(false);
            }
        }
        Ok(self.usual_answers.could_include(&fs::read(answer)?, input))
    }
}
