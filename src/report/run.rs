//! What `run` shows: the program's two streams, and then one line of its own on stderr.

use super::Console;
use super::console::write_to;
use crate::app::run::{Step, Viewer};
use crate::base::progress::Progress;
use crate::base::text::Text;
use crate::base::{escape, units};
use crate::judge::LiveRun;
use crate::process::live::{Screen, Stream};
use crate::toolchain::Program;
use anyhow::Result;
use colored::{ColoredString, Colorize};
use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub struct RunReport {
    console: Console,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    program: Option<Arc<Program>>,
    /// For each stream, the bytes that cannot be escaped until the next ones are known.
    held: [Vec<u8>; 2],
    /// The program left a line open where ojkit's own line will go.
    is_mid_line: bool,
}

impl RunReport {
    pub fn new(console: &Console) -> Self {
        Self { console: console.clone(), state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn say(&self, line: &Text, paint: fn(&str) -> ColoredString) -> Result<()> {
        let line = escape::line(line.get(self.console.locale));
        let line = if io::stderr().is_terminal() { paint(&line).to_string() } else { line };
        write(Stream::Stderr, format!("{line}\n").as_bytes())
    }

    fn end_output(&self) -> Result<()> {
        let State { held, is_mid_line, .. } = std::mem::take(&mut *self.state());
        for (stream, bytes) in [Stream::Stdout, Stream::Stderr].into_iter().zip(held) {
            write(stream, harmless(&bytes).as_bytes())?;
        }
        if is_mid_line { write(Stream::Stderr, b"\n") } else { Ok(()) }
    }

    fn conclude(&self, LiveRun { usage, failure, hint }: &LiveRun) -> Result<()> {
        if let Some(hint) = hint {
            self.say(&text!("hint: {hint}", "힌트: {hint}", hint = hint), |line| line.cyan())?;
        }
        let figures = Text::verbatim(format!("{} · {}", units::measured(usage.cpu), usage.memory));
        let ending = failure.clone().unwrap_or_else(|| text!("finished", "정상 종료"));
        let line = Text::join([ending, figures], " · ");
        self.say(&line, if failure.is_some() { |line| line.red() } else { |line| line.green() })
    }
}

impl Viewer for RunReport {
    fn hear(&self, step: Step) -> Result<()> {
        self.console.end_progress();
        match step {
            Step::DoesNotCompile(said) => {
                let said = escape::block(said.get(self.console.locale));
                write(Stream::Stderr, format!("{said}\n").as_bytes())?;
                self.say(
                    &text!("CE: it does not compile", "CE: 컴파일에 실패했습니다"),
                    |line| line.red(),
                )
            }
            Step::Note(note) => self.say(note, |line| line.dimmed()),
            Step::WaitsForTyping => {
                let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
                let invitation = text!(
                    "Type or paste the input; {keys} ends it.",
                    "입력을 치거나 붙여 넣으세요. 입력을 끝내려면 {keys}"
                );
                self.say(&invitation, |line| line.dimmed())
            }
            Step::Starts(program) => {
                self.state().program = Some(program.clone());
                Ok(())
            }
            Step::Ended(run) => {
                self.end_output()?;
                run.map_or(Ok(()), |run| self.conclude(run))
            }
        }
    }
}

impl Screen for RunReport {
    fn is_terminal(&self, stream: Stream) -> bool {
        match stream {
            Stream::Stdout => io::stdout().is_terminal(),
            Stream::Stderr => io::stderr().is_terminal(),
        }
    }

    fn show(&self, stream: Stream, bytes: &[u8]) -> Result<()> {
        let (mut state, is_terminal) = (self.state(), self.is_terminal(stream));
        if stream == Stream::Stderr || (is_terminal && self.is_terminal(Stream::Stderr)) {
            state.is_mid_line = !bytes.ends_with(b"\n");
        }
        if !is_terminal {
            return write(stream, bytes);
        }
        let held = &mut state.held[stream as usize];
        held.extend(bytes);
        let ready: Vec<_> = held.drain(..ready_length(held)).collect();
        let mut text = harmless(&ready);
        if let Some(program) = &state.program {
            text = with_own_names(&text, program);
        }
        write(stream, text.as_bytes())
    }
}

impl Progress for RunReport {
    fn begin(&self, activity: &Text, steps: usize) {
        self.console.begin(activity, steps);
    }

    fn step(&self) {
        self.console.step();
    }

    fn warn(&self, warning: &Text) {
        self.console.warn(warning);
    }
}

fn write(stream: Stream, bytes: &[u8]) -> Result<()> {
    match stream {
        Stream::Stdout => write_to(io::stdout().lock(), bytes),
        Stream::Stderr => write_to(io::stderr().lock(), bytes),
    }
}

/// A stack trace names the copy that was compiled; the user's own file is the one to open.
fn with_own_names(text: &str, program: &Program) -> String {
    let names_a_line = |line: &str| {
        line.contains("\", line ")
            || line.split(':').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let restored = |line: &str| {
        if names_a_line(line) { program.restore_name(line.to_owned()) } else { line.to_owned() }
    };
    text.split_inclusive('\n').map(restored).collect()
}

/// Leaves out an end that may be the first part of a character, or of CR LF.
fn ready_length(bytes: &[u8]) -> usize {
    let last = bytes.utf8_chunks().last().map_or(&[][..], |chunk| chunk.invalid());
    let is_unfinished = str::from_utf8(last).is_err_and(|error| error.error_len().is_none());
    bytes.len() - if is_unfinished { last.len() } else { usize::from(bytes.ends_with(b"\r")) }
}

/// Line breaks and tabs stay; every other control character becomes an escape.
fn harmless(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for piece in bytes.split_inclusive(|byte| b"\n\t".contains(byte)) {
        let (text, end) = match piece {
            [text @ .., b'\r', b'\n'] | [text @ .., b'\n'] => (text, "\n"),
            [text @ .., b'\t'] => (text, "\t"),
            text => (text, ""),
        };
        shown += &escape::line(text);
        shown += end;
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_escaped_alike_wherever_it_is_split() {
        let printed = ["여왕\t\x1b[2J\u{9b}\r\n".as_bytes(), b"\xff\r"].concat();
        for split in 0..=printed.len() {
            let (first, rest) = printed.split_at(ready_length(&printed[..split]));
            assert_eq!(harmless(first) + &harmless(rest), "여왕\t\\x1b[2J\\u{9b}\n\\xff\\r");
        }
    }
}
