//! What solutions are judged against: cases, limits and a way to check output.

use super::confirmation::Confirmer;
use super::pinned::PinnedOutputs;
use super::{Drawing, JudgeProgram};
use crate::base::error::Context;
use crate::base::units::Bytes;
use crate::cases::{Case, Cleaning, SavedRules, Suite};
use crate::check::{Checker, Comparison, Mode, Protocol};
use crate::problem::{Function, Problem, ProblemFormat};
use crate::process::{FileNames, Limits, NamedFiles, Printed};
use crate::toolchain::{Family, Language, Program, Role, Toolchain};
use anyhow::Result;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// What the user chose in place of the problem's own settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<Bytes>,
    pub output_limit: Option<Bytes>,
    pub comparison: Option<Comparison>,
    pub ignores_case: bool,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub protocol: Option<Protocol>,
    pub files: Option<FileNames>,
    pub no_bonus: bool,
    pub no_guard: bool,
    /// Build solutions with sanitizers and assertions.
    pub debug: bool,
    /// Keep the input, output and stderr of passing cases too.
    pub keeps_streams: bool,
}

impl Overrides {
    /// Whether a verdict under them is the problem's own.
    pub fn keep_the_rules(&self) -> bool {
        *self
            == Self {
                no_guard: self.no_guard,
                keeps_streams: self.keeps_streams,
                ..Self::default()
            }
    }
}

/// A clone shares the compiled programs.
#[derive(Clone)]
pub struct Task {
    pub problem: Option<Problem>,
    pub suite: Suite,
    /// Set if the cases are a function's arguments and results.
    pub function: Option<Function>,
    pub output_limit: Option<Bytes>,
    pub check: Check,
    pub interactor: Option<Checker>,
    pub pinned: Arc<PinnedOutputs>,
    /// Further cases, which are judged after the suite's.
    pub drawing: Option<Arc<Drawing>>,
    pub confirmer: Arc<Confirmer>,
    overrides: Overrides,
    /// Holds the checker's and the interactor's files in the cache.
    _programs: Arc<[Program]>,
}

#[derive(Clone)]
pub enum Check {
    Compare(Comparison),
    /// Compares as each case's arguments say.
    KattisDefault,
    Checker(Checker),
}

/// A solution's limits, and what they were before its language's bonus.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub time: Duration,
    pub memory: Bytes,
    pub base_time: Duration,
    pub base_memory: Bytes,
}

impl Allowance {
    /// Under the problem's own limits, whatever the user chose.
    pub(super) fn of(problem: &Problem, language: Option<&Language>) -> Self {
        let (base_time, base_memory) = (problem.time_limit(), problem.memory_limit());
        Self {
            time: language.map_or(base_time, |language| language.time_limit(base_time)),
            memory: language
                .map_or(base_memory, |language| memory_for(language, problem, base_memory)),
            base_time,
            base_memory,
        }
    }

    /// Whether a run of this CPU time may well be over the limit on a slower judge.
    pub fn is_near_the_limit(&self, cpu: Duration) -> bool {
        cpu > self.time / 2
    }
}

/// Where a limit is too small for the JVM itself, Baekjoon sets one apart for it, which a collection
/// does not record. So it gets the most that the judge gives.
fn memory_for(language: &Language, problem: &Problem, base: Bytes) -> Bytes {
    const TOO_SMALL: Bytes = Bytes::mb(16);
    const SET_APART: Bytes = Bytes::mb(512);
    let is_on_the_jvm = matches!(language.family, Family::Java | Family::Kotlin);
    if is_on_the_jvm && problem.case_sources.is_some() && base < TOO_SMALL {
        return SET_APART;
    }
    language.memory_limit(base)
}

impl Task {
    pub fn new(
        problem: Option<Problem>,
        mut suite: Suite,
        overrides: &Overrides,
        toolchain: &Toolchain,
    ) -> Result<Self> {
        let defaults = Problem::default();
        let own = problem.as_ref().unwrap_or(&defaults);
        let mut programs = Vec::new();
        // The user's own program does not follow a package's protocol unless they say so.
        let mut build =
            |role: Role, chosen: &Option<PathBuf>, own_path: Option<&PathBuf>| -> Result<_> {
                let Some(path) = chosen.as_ref().or(own_path) else { return Ok(None) };
                let program = toolchain.build_trusted(role, path)?;
                let checker = Checker {
                    name: role.with_file(path),
                    command: program.command(Limits::TOOL_MEMORY),
                    protocol: overrides
                        .protocol
                        .or(chosen.is_none().then_some(own.protocol))
                        .unwrap_or_default(),
                    is_foreign: toolchain.is_foreign(path),
                };
                programs.push(program);
                Ok(Some(checker))
            };
        let interactor = build(Role::Interactor, &overrides.interactor, own.interactor.as_ref())?;
        if own.is_interactive && interactor.is_none() {
            let slug = &own.slug;
            fail!(
                "{slug} is interactive, so it needs an interactor; pass one with --interactor",
                "{slug}은(는) 인터랙티브 문제입니다. --interactor로 인터랙터를 지정하세요"
            );
        }
        if problem.is_some() {
            suite.rules = SavedRules::default();
        }
        if let Some(files) =
            overrides.files.as_ref().or(own.files.as_ref()).or(suite.rules.files.as_ref())
            && interactor.is_some()
        {
            fail!(
                "an interactor talks through stdin and stdout, so the solution cannot use {files}; leave out --files, or `files` in problem.toml",
                "인터랙터와는 표준 입출력으로 대화하므로 {files} 파일을 쓸 수 없습니다. --files나 problem.toml의 `files`를 빼세요"
            );
        }
        if suite.rules.needs_interactor && interactor.is_none() {
            fail!(
                "the saved cases are for an interactive problem; pass an interactor with --interactor",
                "저장된 케이스는 인터랙티브 문제의 것입니다. --interactor로 인터랙터를 지정하세요"
            );
        }
        if suite.rules.needs_checker
            && overrides.checker.is_none()
            && overrides.comparison.is_none()
        {
            fail!(
                "the saved cases use another tool's checker; pass one with --checker, or compare without one by --compare lines",
                "저장된 케이스는 다른 도구의 체커를 씁니다. --checker로 체커를 지정하거나, --compare lines로 체커 없이 비교하세요"
            );
        }
        // Asking for a comparison sets the problem's checker aside.
        let own_checker = if overrides.comparison.is_some() { None } else { own.checker.as_ref() };
        let check =
            match (build(Role::Checker, &overrides.checker, own_checker)?, overrides.comparison) {
                (Some(checker), _) => Check::Checker(checker),
                (None, None) if own.format == ProblemFormat::Kattis && interactor.is_none() => {
                    Check::KattisDefault
                }
                (None, chosen) => {
                    Check::Compare(chosen.or(suite.rules.comparison).unwrap_or(own.comparison))
                }
            };
        if let Check::Compare(Comparison { tolerance: Some(tolerance), .. }) = &check {
            suite.warnings.extend(tolerance.warning());
        }
        if overrides.ignores_case && (interactor.is_some() || matches!(check, Check::Checker(_))) {
            suite.warnings.push(text!(
                "--ignore-case has no effect, because the problem's own program checks the output",
                "이 문제는 채점 프로그램이 판정하므로 --ignore-case는 효과가 없습니다"
            ));
        }
        let has_pins = suite.cases.iter().any(|case| case.pin().is_some());
        let reference = if has_pins { own.reference.as_ref() } else { None };
        let reference = JudgeProgram::build_reference(reference, own, toolchain)?;
        let pinned = Arc::new(PinnedOutputs::new(reference, toolchain.cache.clone()));
        let output_limit = overrides.output_limit.or(own.output_limit);
        let task = Self {
            function: own.function.clone(),
            problem,
            suite,
            output_limit,
            check,
            interactor,
            pinned,
            drawing: None,
            confirmer: Arc::default(),
            overrides: overrides.clone(),
            _programs: programs.into(),
        };
        for case in &task.suite.cases {
            let name = &case.name;
            task.comparison(case).context(|| {
                text!("the validator flags of case {name}", "케이스 {name}의 validator 옵션")
            })?;
        }
        Ok(task)
    }

    /// Whether Baekjoon's rules hold, and advice about submitting there applies.
    pub fn is_on_a_judge(&self) -> bool {
        self.problem.as_ref().is_some_and(Problem::belongs_to_a_judge)
    }

    pub fn is_guarded(&self) -> bool {
        !self.overrides.no_guard
    }

    /// What a solution reads and writes in place of stdin and stdout.
    pub fn files(&self) -> Option<NamedFiles> {
        let chosen = self.overrides.files.as_ref();
        let problems = self.problem.as_ref().and_then(|problem| problem.files.as_ref());
        let names = chosen.or(problems).or(self.suite.rules.files.as_ref())?;
        // A judge that names an input file gives nothing on stdin. The flag only adds a file.
        let keeps_stdin = chosen.is_some();
        Some(NamedFiles { names: names.clone(), keeps_stdin, printed: Printed::Discarded })
    }

    pub fn keeps_streams(&self) -> bool {
        self.overrides.keeps_streams
    }

    pub fn wants_debug_build(&self) -> bool {
        self.overrides.debug
    }

    /// Those of the suite, and the drawn ones if they have been made.
    pub fn all_cases(&self) -> impl Iterator<Item = &Case> {
        let drawn = self.drawing.as_ref().and_then(|drawing| drawing.if_made());
        self.suite.cases.iter().chain(drawn.into_iter().flat_map(|drawn| drawn.all()))
    }

    pub fn can_judge(&self, case: &Case) -> bool {
        case.expected.is_some() || self.interactor.is_some()
    }

    /// `None` where a checker decides.
    pub fn comparison(&self, case: &Case) -> Result<Option<Comparison>> {
        let mut comparison = match &self.check {
            Check::Compare(comparison) => *comparison,
            Check::KattisDefault => Comparison::from_kattis_flags(&self.checker_args(case))?,
            Check::Checker(_) => return Ok(None),
        };
        if self.function.is_some() {
            comparison.mode = Mode::Values;
        }
        comparison.ignores_case |= self.overrides.ignores_case;
        Ok(Some(comparison))
    }

    pub fn checker_args(&self, case: &Case) -> Vec<String> {
        self.problem
            .iter()
            .flat_map(|problem| &problem.checker_args)
            .chain(&case.checker_args)
            .cloned()
            .collect()
    }

    /// How to open a case's input and its expected output.
    pub fn cleaning(&self, case: &Case) -> Result<[Cleaning; 2]> {
        Ok(match self.comparison(case)? {
            Some(comparison) if comparison.is_literal() => [Cleaning::None; 2],
            Some(_) if self.interactor.is_none() => [Cleaning::Whole, Cleaning::Encoding],
            _ => [Cleaning::Whole; 2],
        })
    }

    pub fn allowance(&self, language: Option<&Language>) -> Allowance {
        let Overrides { time_limit, memory_limit, no_bonus, .. } = self.overrides;
        let defaults = Problem::default();
        let problem = self.problem.as_ref().unwrap_or(&defaults);
        let base_time = time_limit.or(self.suite.rules.time_limit).unwrap_or(problem.time_limit());
        let base_memory =
            memory_limit.or(self.suite.rules.memory_limit).unwrap_or(problem.memory_limit());
        let no_bonus = no_bonus || problem.no_bonus || self.suite.rules.no_bonus;
        let bonus = if no_bonus { None } else { language };
        Allowance {
            time: time_limit
                .or(bonus.map(|language| language.time_limit(base_time)))
                .unwrap_or(base_time),
            memory: memory_limit
                .or(bonus.map(|language| memory_for(language, problem, base_memory)))
                .unwrap_or(base_memory),
            base_time,
            base_memory,
        }
    }
}
