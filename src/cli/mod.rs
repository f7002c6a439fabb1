//! The command line. Each command's file takes its flags, calls the library and hands over a report.

mod bench;
mod cache;
mod completions;
mod doctor;
mod generate;
mod list;
mod listen;
mod new;
mod options;
mod session;
mod show;
mod stress;
mod submissions;
mod test;
mod trace;
mod verify;

use crate::judge::Judgement;
use crate::{cancel, process, report, toolchain};
use anyhow::Result;
use clap::error::{ContextKind, ContextValue};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use options::Global;
use session::Session;
use std::{process::ExitCode, thread, time::Duration};

/// How long an interrupted ojkit gets to unwind. Its helpers end its solutions either way.
const INTERRUPT_GRACE: Duration = Duration::from_secs(5);

/// An offline online judge for Baekjoon-style problems
#[derive(Parser)]
#[command(name = "ojkit", version, after_help = "Example:\n  ojkit test queen.cpp -p 9663")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    global: Global,
}

#[derive(clap::Subcommand)]
enum Command {
    List(list::Args),
    Show(show::Args),
    New(new::Args),
    Test(Box<test::Args>),
    Stress(Box<stress::Args>),
    Bench(Box<bench::Args>),
    Verify(verify::Args),
    Trace(trace::Args),
    Generate(generate::Args),
    Listen(listen::Args),
    Doctor(doctor::Args),
    Cache(cache::Args),
    Completions(completions::Args),
}

/// The exit codes.
#[derive(Clone, Copy, PartialEq)]
enum Status {
    Passed = 0,
    Failed = 1,
    Error = 2,
    Interrupted = 130,
    /// As if by SIGPIPE, like other tools whose reader has gone.
    OutputClosed = 141,
}

impl Status {
    fn of(judgements: &[Judgement]) -> Result<Self> {
        Ok(match () {
            () if judgements.iter().any(Judgement::has_judge_error) => Self::Error,
            () if judgements.iter().any(Judgement::failed) => Self::Failed,
            () if judgements.iter().any(Judgement::passed) => Self::Passed,
            () => anyhow::bail!(text!(
                "nothing was judged, as everything was skipped",
                "모두 건너뛰어 채점한 것이 없습니다"
            )),
        })
    }
}

pub fn run() -> ExitCode {
    if let Some(code) = process::serve_if_helper().or_else(toolchain::run_if_builtin) {
        return code;
    }
    let typed = Cli::command().try_get_matches().unwrap_or_else(|error| with_advice(error).exit());
    let cli = Cli::from_arg_matches(&typed).unwrap_or_else(|error| error.exit());
    let locale = cli.global.locale();
    // Without the handler Ctrl-C still works, but leaves the scratch folder.
    let _ = ctrlc::set_handler(|| {
        cancel::interrupt();
        thread::sleep(INTERRUPT_GRACE);
        std::process::exit(Status::Interrupted as i32);
    });
    let status = match dispatch(cli, &typed) {
        Ok(status) => status,
        Err(_) if cancel::interrupted() => {
            report::interrupted();
            Status::Interrupted
        }
        Err(error) if error.is::<report::OutputClosed>() => Status::OutputClosed,
        Err(error) => {
            report::error(&error, locale);
            Status::Error
        }
    };
    ExitCode::from(status as u8)
}

/// `ojkit a.py` lacks only its command.
fn with_advice(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && std::path::Path::new(word).is_file()
    {
        let advice = format!("to judge that file, run: ojkit test {}", crate::escape::word(word));
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![advice.into()]));
    }
    error
}

fn dispatch(Cli { command, global }: Cli, typed: &ArgMatches) -> Result<Status> {
    let Some(command) = command else {
        let console = global.console();
        console.print(
            console.locale.pick(include_str!("welcome.en.txt"), include_str!("welcome.ko.txt")),
        )?;
        return Ok(Status::Passed);
    };
    let session = || Session::open(&global);
    match command {
        Command::List(_) => list::run(&session()?),
        Command::Show(args) => show::run(&args, &session()?),
        Command::New(args) => new::run(&args, &session()?),
        Command::Test(args) => test::run(&args, session()?),
        Command::Stress(args) => stress::run(&args, options::judging_flags(typed), &session()?),
        Command::Bench(args) => bench::run(&args, &session()?),
        Command::Trace(args) => trace::run(&args, &session()?),
        Command::Verify(args) => verify::run(&args, &session()?),
        Command::Generate(args) => generate::run(&args, &session()?),
        Command::Listen(args) => listen::run(&args, &session()?),
        Command::Doctor(_) => doctor::run(&session()?),
        Command::Cache(args) => cache::run(&args, &session()?),
        Command::Completions(args) => completions::run(&args, Cli::command(), &global.console()),
    }
}
