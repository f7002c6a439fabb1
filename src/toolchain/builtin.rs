//! The kit's checkers, generators and reference solutions, compiled into ojkit so that judging a
//! bundled problem needs no Rust compiler.

use crate::process::{self, Command};
use anyhow::Result;
use std::env;
use std::process::ExitCode;

/// A variable, not an argument, so that each program sees the arguments it would see standing alone.
const SELECTOR: &str = "OJKIT_BUILTIN_PROGRAM";

/// Name, source and entry point.
type Builtin = (&'static str, &'static [u8], fn());

include!(concat!(env!("OUT_DIR"), "/kit_programs.rs"));

/// The command that runs the built-in copy of exactly this source, if there is one.
pub fn command(source: &[u8]) -> Result<Option<Command>> {
    let Some((name, ..)) = PROGRAMS.iter().find(|(_, built, _)| *built == source) else {
        return Ok(None);
    };
    Ok(Some(Command::new(process::own_executable()?).env(SELECTOR, name)))
}

/// Runs a built-in program if this process was started as one.
pub fn run_if_builtin() -> Option<ExitCode> {
    let selected = env::var_os(SELECTOR)?;
    let (.., main) = PROGRAMS.iter().find(|(name, ..)| selected == *name)?;
    main();
    Some(ExitCode::SUCCESS)
}
