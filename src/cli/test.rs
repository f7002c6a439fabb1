use super::options::{CaseChoice, Jobs, Rules, Target};
use super::{Session, Status, submissions::Gatherer};
use crate::history::{self, Record};
use crate::judge::{Entrant, Judge, Judgement, Submission};
use crate::report::{self, OutputClosed};
use crate::{cancel::Cancelled, files::paths_in, verdict::Verdict, watch::Watch};
use anyhow::Result;
use std::{collections::HashMap, path::PathBuf};

/// Looking at more, many times a second, would slow the judging down.
const MOST_CASES_WATCHED: usize = 200;

/// Judge source files, executables, or every solution below a folder
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ojkit test 9663.py
  ojkit test queen.cpp -p 9663 --watch
  ojkit test a.py -d cases -t 1 -m 128
  ojkit test my-solutions/")]
pub struct Args {
    /// Source files, executables or folders
    #[arg(
        value_name = "SOLUTION",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    solutions: Vec<PathBuf>,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    cases: CaseChoice,
    /// Stop a solution at its first failing case
    #[arg(long)]
    fail_fast: bool,
    /// Judge again on every save, starting with the case that failed last
    #[arg(long, conflicts_with = "command")]
    watch: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: &Args, mut session: Session) -> Result<Status> {
    session.toolchain.expects_edits = true;
    let mut judge = Judge::new(&session.toolchain, session.pool(&args.jobs), args.fail_fast);
    let submissions = args.gather(&session)?;
    if args.watch {
        return args.watch(submissions, &mut judge, &session);
    }
    Status::of(&args.judge(&submissions, &mut judge, &session)?)
}

impl Args {
    fn gather(&self, session: &Session) -> Result<Vec<Submission>> {
        Gatherer::new(session, &self.target, &self.cases, self.rules.overrides()?)?
            .gather(&self.solutions)
    }

    fn judge(
        &self,
        submissions: &[Submission],
        judge: &mut Judge,
        session: &Session,
    ) -> Result<Vec<Judgement>> {
        let judgements = session.report_on(judge, submissions)?;
        let is_whole = self.cases.folder.is_none() && self.cases.names.is_empty();
        if is_whole && self.rules.overrides()?.keep_the_rules() {
            remember(submissions, &judgements, session);
        }
        Ok(judgements)
    }

    /// Ends only when interrupted, or when nobody is reading.
    fn watch(
        &self,
        first: Vec<Submission>,
        judge: &mut Judge,
        session: &Session,
    ) -> Result<Status> {
        let mut watch = Watch::default();
        let mut last_failed: HashMap<String, String> = HashMap::new();
        let mut gathered = Ok(first);
        loop {
            let judged = gathered.and_then(|mut submissions| {
                for submission in &mut submissions {
                    watch.add(files_behind(submission));
                    submission.first_case = last_failed.get(&submission.label).cloned();
                }
                watch.during(|| self.judge(&submissions, judge, session))
            });
            match judged {
                Ok(judgements) => {
                    // A compile error says nothing new about the cases.
                    for judgement in
                        judgements.into_iter().filter(|judgement| !judgement.cases.is_empty())
                    {
                        match judgement.first_failure() {
                            Some(case) => {
                                last_failed.insert(judgement.solution.clone(), case.name.clone())
                            }
                            None => last_failed.remove(&judgement.solution),
                        };
                    }
                    session.console.remark(&text!(
                        "── watching for a save; Ctrl-C ends ──",
                        "── 저장하면 다시 채점합니다. 끝내려면 Ctrl-C ──"
                    ));
                }
                Err(error) if error.is::<OutputClosed>() => return Err(error),
                Err(error) if error.is::<Cancelled>() => {}
                Err(error) => report::error(&error, session.console.locale),
            }
            watch.wait()?;
            gathered = self.gather(session);
        }
    }
}

/// The files whose change may change a submission's verdict.
fn files_behind(submission: &Submission) -> Vec<PathBuf> {
    let (Entrant::File(solution, _), Ok(task)) = (&submission.entrant, &submission.task) else {
        return Vec::new();
    };
    let beside = std::path::absolute(solution).ok().and_then(|path| path.parent().map(paths_in));
    let headers = beside.into_iter().flatten().filter(|path| {
        path.extension().is_some_and(|extension| extension == "h" || extension == "hpp")
    });
    let cases = task.suite.cases.iter().take(MOST_CASES_WATCHED);
    let cases = cases.flat_map(|case| case.expected.iter().chain([&case.input])).cloned();
    let problem = task
        .problem
        .iter()
        .flat_map(|problem| problem.tools().cloned().chain([problem.manifest_path()]));
    headers.chain(cases).chain(problem).chain([solution.clone()]).collect()
}

/// Judging never waits on the history, nor fails for it.
fn remember(submissions: &[Submission], judgements: &[Judgement], session: &Session) {
    let record = |(submission, judgement): (&Submission, &Judgement)| {
        let problem = submission.problem()?;
        let folder = Some(problem.folder.as_path()).filter(|_| !problem.is_listed);
        let language = judgement.language.as_ref().map(|(id, _)| id.as_str());
        let is_verdict = !matches!(judgement.verdict, Verdict::Je | Verdict::Skip);
        is_verdict.then(|| {
            Record::now(&problem.slug, folder, &judgement.solution, language, judgement.verdict)
        })
    };
    let records: Vec<_> = submissions.iter().zip(judgements).filter_map(record).collect();
    if let Some(path) = session.home.history.as_ref().filter(|_| !records.is_empty())
        && let Err(error) = history::append(path, &records)
    {
        let path = path.display();
        session.console.warn(&text!(
            "cannot add this to {path}: {error}",
            "{path}에 기록하지 못했습니다: {error}"
        ));
    }
}
