use super::Context;
use super::input::{InputChoice, read_stdin};
use super::options::{Build, FileChoice};
use crate::app::input::LARGEST_INPUT;
use crate::app::run::{self, Source};
use crate::app::{Conclusion, Target};
use crate::base::units::{self, Bytes};
use crate::judge::Overrides;
use crate::process::live::Feed;
use crate::report::Format;
use crate::report::run::RunReport;
use anyhow::Result;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

/// Compile a solution and run it once, showing all that it prints
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ojkit run a.py
  echo 4 | ojkit run queen.cpp
  ojkit run 9663.py --case sample/1
  ojkit run a.cpp --input in.txt --debug --watch")]
// This command has no --command for --debug to conflict with.
#[command(group = clap::ArgGroup::new("command"))]
pub struct Args {
    /// A source file or an executable
    #[arg(value_name = "SOLUTION")]
    solution: PathBuf,
    /// Take the input from this file, or all of stdin with - [default: what you type or pipe in]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Take the input from this case
    #[arg(long, value_name = "NAME", conflicts_with = "input")]
    case: Option<String>,
    /// A slug, a Baekjoon number, or the path of a problem folder
    #[arg(short, long, value_name = "P")]
    problem: Option<PathBuf>,
    /// Look for --case in this folder
    #[arg(short = 'd', long = "cases", value_name = "DIR", requires = "case")]
    cases_folder: Option<PathBuf>,
    /// The language, where the file's extension does not say
    #[arg(long, value_name = "L")]
    lang: Option<String>,
    /// Run again on every save
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    build: Build,
    /// CPU time, such as 2, 0.5 or 500ms; no bonus is added [default: the problem's, else 2 s]
    #[arg(short, long, value_name = "T", value_parser = units::parse_time, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Memory, such as 128 or 1GB; no bonus is added [default: the problem's, else 256 MB]
    #[arg(short, long, value_name = "M", value_parser = units::parse_size, allow_negative_numbers = true)]
    memory_limit: Option<Bytes>,
    /// The size of stdout, and of stderr [default: the problem's, else 64 MB]
    #[arg(long, value_name = "M", value_parser = units::parse_size, allow_negative_numbers = true)]
    output_limit: Option<Bytes>,
    #[command(flatten)]
    files: FileChoice,
    /// Give slower languages no extra time or memory
    #[arg(long)]
    no_bonus: bool,
    /// Let the solution write anywhere, use the network and see your environment
    #[arg(long)]
    no_guard: bool,
}

pub fn run(args: Args, context: &Context) -> Result<Conclusion> {
    if context.format != Format::Human {
        fail!(
            "run shows the program's own output, so it takes no --format; for a report, use `ojkit test`",
            "run은 프로그램의 출력을 그대로 보여 주므로 --format을 쓸 수 없습니다. 보고서가 필요하면 `ojkit test`를 쓰세요"
        );
    }
    let names_a_case = args.case.is_some();
    let input = if names_a_case || args.input.is_some() {
        Source::Whole(InputChoice { input: args.input }.source(names_a_case)?)
    } else if stdin_is_a_file() {
        Source::Whole(read_stdin()?)
    } else {
        Source::Arriving(Feed::new(io::stdin(), io::stdin().is_terminal(), LARGEST_INPUT))
    };
    let target = args.build.applied_to(Target {
        problem: args.problem,
        language: args.lang,
        cases_folder: args.cases_folder,
        case_names: Vec::from_iter(args.case),
        overrides: Overrides {
            time_limit: args.time_limit,
            memory_limit: args.memory_limit,
            output_limit: args.output_limit,
            files: args.files.names,
            no_bonus: args.no_bonus,
            no_guard: args.no_guard,
            ..Overrides::default()
        },
        ..Target::default()
    });
    let request = run::Request { solution: args.solution, target, input };
    let report = RunReport::new(&context.console);
    if !args.watch {
        return run::run(context.workspace()?, &request, &report);
    }
    let waiting = text!(
        "── watching for a save; Ctrl-C ends ──",
        "── 저장하면 다시 실행합니다. 끝내려면 Ctrl-C ──"
    );
    let round_ended = |outcome| context.console.end_round(outcome, &waiting);
    match run::watch(&context.setup, &request, &context.cancel, &report, round_ended)? {}
}

/// As after `< in.txt`. Where the system does not tell, such a file is treated as a pipe.
fn stdin_is_a_file() -> bool {
    cfg!(unix) && std::fs::metadata("/dev/stdin").is_ok_and(|stdin| stdin.is_file())
}
