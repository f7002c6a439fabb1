//! The kit's checkers, generators and reference solutions, compiled into ojkit so that judging a
//! bundled problem needs no Rust compiler.

use crate::process::{self, Command};
use anyhow::Result;
use sha2::{Digest, Sha256};
use std::env;
use std::path::Path;
use std::process::ExitCode;

/// A variable, not an argument, so that each program sees the arguments it would see standing alone.
const SELECTOR: &str = "OJKIT_BUILTIN_PROGRAM";

/// Digests of released programs, each followed by the files that it includes. Today's program of
/// the same name stands in for it, so a kit that holds a copy still needs no Rust compiler.
const RELEASED: &str = include_str!("released-programs.sha256");

struct Builtin {
    name: &'static str,
    source: &'static [u8],
    /// The files that it includes, by their paths from its folder.
    shared: &'static [(&'static str, &'static [u8])],
    main: fn(),
}

include!(concat!(env!("OUT_DIR"), "/kit_programs.rs"));

/// The command that runs the built-in copy of exactly this program, if there is one.
pub fn command(path: &Path, source: &[u8]) -> Result<Option<Command>> {
    let name = match PROGRAMS.iter().find(|program| program.source == source) {
        Some(program) if shared_files_match(program, path)? => Some(program.name),
        _ => released_name(source).or_else(|| released_name(&with_shared_files(path, source)?)),
    };
    name.map(|name| Ok(Command::new(process::own_executable()?).env(SELECTOR, name))).transpose()
}

fn shared_files_match(program: &Builtin, path: &Path) -> Result<bool> {
    for (relative, built) in program.shared {
        let (file, shown) = (path.with_file_name("").join(relative), path.display());
        if !file.is_file() {
            fail!(
                "{shown} needs {relative}; copy the folder problems/common too, next to the problem's folder",
                "{shown}에 필요한 {relative} 파일이 없습니다. problems/common 폴더도 문제 폴더 옆에 복사하세요"
            );
        }
        if super::source::read(&file)? != *built {
            return Ok(false);
        }
    }
    Ok(true)
}

fn with_shared_files(path: &Path, source: &[u8]) -> Option<Vec<u8>> {
    let program = PROGRAMS.iter().find(|program| path.ends_with(program.name))?;
    let mut all = source.to_vec();
    for (relative, _) in program.shared {
        all.extend(super::source::read(&path.with_file_name("").join(relative)).ok()?);
    }
    Some(all)
}

fn released_name(source: &[u8]) -> Option<&'static str> {
    let digest: String = Sha256::digest(source).iter().map(|byte| format!("{byte:02x}")).collect();
    let name = RELEASED.lines().find_map(|line| line.strip_prefix(&digest))?.trim();
    PROGRAMS.iter().any(|program| program.name == name).then_some(name)
}

/// Runs a built-in program if this process was started as one.
pub fn run_if_builtin() -> Option<ExitCode> {
    let selected = env::var_os(SELECTOR)?;
    let program = PROGRAMS.iter().find(|program| selected == program.name)?;
    (program.main)();
    Some(ExitCode::SUCCESS)
}
