use super::options::{CaseChoice, Jobs, Rules, Target};
use super::{Session, Status, submissions::Gatherer};
use crate::judge::{Tool, Trial};
use crate::problem::Problem;
use crate::report::stress::Findings;
use crate::stress::{Lab, Outcome, Search};
use crate::{cases, parallel, progress::Progress, shape::Shape, units, verdict::Verdict};
use anyhow::{Context, Result, anyhow, bail};
use std::hash::{BuildHasher, RandomState};
use std::{path::PathBuf, time::Duration};

/// Search for an input on which a solution fails, and shrink it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ojkit stress 9663.py
  ojkit stress a.cpp --reference slow.py --shape 'n:1..50 / a[n]:-1000..1000'
  ojkit stress a.cpp --reference slow.py --generator gen.py --save cases")]
pub struct Args {
    /// A source file or an executable
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    target: Target,
    /// A right solution, source or executable [default: the problem's]
    #[arg(long, value_name = "REF")]
    reference: Option<PathBuf>,
    /// What inputs look like, such as 'n:1..8 m:1..n / a[n]:1..100 distinct' [default: the problem's]
    #[arg(long)]
    shape: Option<String>,
    /// A program that prints an input, given a seed as its first argument
    #[arg(long, value_name = "GEN")]
    generator: Option<PathBuf>,
    /// A program that reads an input, and exits with 0 if it is valid
    #[arg(long, value_name = "PROG")]
    validator: Option<PathBuf>,
    /// Repeat a search [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Try at most this many inputs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Search for at most this long; shrinking has time of its own
    #[arg(long, value_name = "T", default_value = "10s", value_parser = units::parse_time)]
    duration: Duration,
    /// Write the failing input into this folder, as a case
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: &Args, judging_flags: Vec<String>, session: &Session) -> Result<Status> {
    session.refuse_junit()?;
    let given_shape = args
        .shape
        .as_ref()
        .map(|text| text.parse::<Shape>().map_err(|error| anyhow!("--shape, {error}")))
        .transpose()?;
    if let Some(folder) = args.solution.as_ref().filter(|path| path.is_dir()) {
        let folder = folder.display();
        bail!(text!(
            "{folder} is a folder; stress takes one solution",
            "{folder}은(는) 폴더입니다. stress에는 풀이 파일 하나를 지정하세요"
        ));
    }
    let no_cases = CaseChoice::default();
    let mut gatherer =
        Gatherer::new(session, &args.target, &no_cases, args.rules.overrides()?)?.without_cases();
    let submission = gatherer.gather(args.solution.as_slice())?.pop().context("no solution")?;
    let task = submission.task.as_ref().map_err(|(_, why)| anyhow!(why.clone()))?;
    let problem = task.problem.clone().unwrap_or_default();

    // A shape of the user's own takes the place of the problem's generator.
    let generator =
        args.generator.as_ref().or(problem.generator.as_ref().filter(|_| given_shape.is_none()));
    let shape = given_shape.as_ref().or(problem.shape.as_ref());
    let reference = args.reference.as_ref().or(problem.reference.as_ref());
    if reference.is_none() && task.interactor.is_none() {
        bail!(text!(
            "stress needs a right solution to compare with: pass -p PROBLEM, or --reference FILE",
            "비교할 정답 풀이가 필요합니다. -p 문제 또는 --reference 파일을 지정하세요"
        ));
    }
    if shape.is_none() && generator.is_none() {
        bail!(text!(
            "stress needs to know what inputs look like: pass --shape, as in 'n:1..8 / a[n]:1..100', or --generator FILE",
            "입력의 모양을 알려 주세요. --shape 'n:1..8 / a[n]:1..100'처럼 쓰거나 --generator 파일을 지정하세요"
        ));
    }
    session.console.begin(&text!("compiling", "컴파일 중"), 0);
    let build = |role, path: Option<&PathBuf>| {
        path.map(|path| Tool::build(role, path, &session.toolchain)).transpose()
    };
    let (prepared, reference) = parallel::both(
        || submission.prepare(&session.toolchain),
        || build("reference solution", reference.filter(|_| task.interactor.is_none())),
    );
    let ((judgement, program), reference) = (prepared?, reference?);
    let generator = build("generator", generator)?;
    let validator = build("validator", args.validator.as_ref().or(problem.validator.as_ref()))?;

    // Small enough for a generator that reads it into an `int`.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
    let outcome = program.map(|program| {
        let trial = Trial::new(task, &program, task.allowance(program.language()));
        let lab = Lab {
            trial,
            reference: reference.as_ref(),
            generator: generator.as_ref(),
            validator: validator.as_ref(),
        };
        let search = Search { lab: &lab, shape, seed, count: args.count, duration: args.duration };
        search.run(&mut session.pool(&args.jobs), &session.console)
    });
    let test_arguments = test_arguments(args, task.problem.as_ref(), judging_flags);
    let findings =
        Findings { judgement, seed, outcome: outcome.transpose()?, saved_as: None, test_arguments };
    conclude(findings, args, session)
}

/// Given `-d`, `test` takes no problem from the solution's path, so it must be told.
fn test_arguments(args: &Args, problem: Option<&Problem>, flags: Vec<String>) -> Vec<String> {
    let mut words: Vec<_> = args.solution.iter().map(|path| path.display().to_string()).collect();
    if let Some(problem) = problem.filter(|_| args.target.problem.is_none()) {
        let folder = problem.folder.display().to_string();
        words.extend(["-p".into(), if problem.is_listed { problem.slug.clone() } else { folder }]);
    }
    [words, flags].concat()
}

fn conclude(mut findings: Findings, args: &Args, session: &Session) -> Result<Status> {
    let failure = findings.outcome.as_ref().and_then(|outcome| outcome.failure.as_ref());
    let status = match (&findings.outcome, failure) {
        (_, Some(failure)) if failure.result.verdict == Verdict::Je => Status::Error,
        (None, _) | (_, Some(_)) => Status::Failed,
        (Some(Outcome { tried: 0, objection: Some(why), .. }), None) => bail!(text!(
            "the validator rejected every input that was made (the first: {why}); narrow --shape, or pass --generator FILE",
            "만든 입력을 검증기가 모두 거부했습니다 (첫 입력: {why}). --shape를 좁히거나 --generator 파일을 지정하세요"
        )),
        (Some(_), None) => Status::Passed,
    };
    let to_save = args.save.as_ref().zip(failure).filter(|_| status == Status::Failed);
    let saved = to_save
        .map(|(folder, failure)| cases::save(folder, "stress", &failure.input, &failure.expected));
    // The counterexample is shown even if it cannot be saved.
    findings.saved_as = saved.as_ref().and_then(|saved| saved.as_ref().ok().cloned());
    session.show(&findings)?;
    saved.transpose()?;
    Ok(status)
}
