use super::options::{CaseChoice, Jobs, Rules, Target};
use super::{Session, Status, submissions::Gatherer};
use crate::bench::{Baseline, Bench, Change, Contender};
use crate::judge::Worker;
use crate::report::Destination;
use crate::report::bench::{CHART_MARK, Comparison, chart};
use crate::{parallel, progress::Progress, verdict::Verdict};
use anyhow::{Context, Result, bail};
use std::{path::PathBuf, sync::Arc};

/// Time solutions against the limits, each other, or a saved baseline
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ojkit bench a.cpp b.py -p 9663
  ojkit bench -p nqueens-count --svg times.svg
  ojkit bench 9663.cpp --save before.json
  ojkit bench 9663.cpp --baseline before.json")]
pub struct Args {
    /// Source files or executables [default: the problem's own variants]
    #[arg(value_name = "SOLUTION", required_unless_present_any = ["command", "problem"], conflicts_with = "command")]
    solutions: Vec<PathBuf>,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    cases: CaseChoice,
    /// How often to run each solution on each case
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..=1000))]
    runs: u16,
    /// Plot time against size in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Save the results in this file, as a baseline
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Fail if a verdict has changed since this baseline, or a solution is slower beyond noise
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: &Args, session: &Session) -> Result<Status> {
    session.refuse_junit()?;
    let baseline = args.baseline.as_deref().map(Baseline::read).transpose()?;
    let save = args
        .save
        .as_deref()
        .map(|path| Destination::claim("--save", path, Baseline::MARK))
        .transpose()?;
    let svg = args
        .svg
        .as_deref()
        .map(|path| Destination::claim("--svg", path, CHART_MARK))
        .transpose()?;
    let mut gatherer = Gatherer::new(session, &args.target, &args.cases, args.rules.overrides()?)?;
    let mut submissions = gatherer.gather(&args.solutions)?;
    if submissions.is_empty() {
        submissions = gatherer.variants()?;
    }
    submissions.retain(|submission| submission.task.is_ok());
    let mut tasks = submissions.iter().flat_map(|submission| &submission.task);
    let task =
        tasks.next().context("there is no solution to time; name one, and its problem with -p")?;
    if tasks.any(|other| !Arc::ptr_eq(task, other) && task.suite.cases != other.suite.cases) {
        bail!(text!(
            "these solutions are for different problems; choose one with -p or -d",
            "서로 다른 문제의 풀이입니다. -p나 -d로 문제를 하나 고르세요"
        ));
    }

    let console = &session.console;
    console.begin(&text!("compiling", "컴파일 중"), submissions.len());
    let contenders = parallel::map(&submissions, args.jobs.count(), |submission| {
        let (judgement, program) = submission.prepare(&session.toolchain)?;
        console.step();
        Ok(Contender::new(judgement, program))
    });
    let mut worker = Worker::new(&session.scratch)?;
    let mut bench = Bench::new(task, contenders.into_iter().collect::<Result<_>>()?, &worker)?;
    bench.run(args.runs.into(), &mut worker, console)?;
    let changes =
        baseline.map(|baseline| bench.compare(&baseline, &mut worker, console)).transpose()?;

    let judgements = || bench.contenders.iter().map(|contender| &contender.judgement);
    let failed = match &changes {
        Some(changes) => changes.iter().any(Change::is_regression),
        // A variant may well pass a few small cases against its declaration.
        None => {
            judgements().any(|judgement| judgement.failed() && judgement.verdict != Verdict::Ac)
        }
    };
    session.show(&Comparison { bench: &bench, changes })?;
    save.map(|file| {
        file.write(&(serde_json::to_string_pretty(&Baseline::of(&bench.contenders))? + "\n"))
    })
    .transpose()?;
    svg.map(|file| file.write(&chart(&bench, console.locale)?)).transpose()?;
    Ok(match () {
        () if judgements().any(|judgement| judgement.has_judge_error()) => Status::Error,
        () if failed => Status::Failed,
        () => Status::Passed,
    })
}
