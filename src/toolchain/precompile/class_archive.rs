//! An archive of javac's own classes, which its JVM maps into memory instead of loading each one.
//!
//! Only the compiler gets it. A solution's JVM starts as it would on an online judge.

use super::recipe::{Product, Recipe};
use crate::process::Command;
use crate::toolchain::{Language, Tool};
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;
use std::{env, fs};

const ARCHIVE: &str = "javac.jsa";
/// The archive holds the classes that javac needs to compile this.
const SAMPLE: &str = include_str!("Sample.java");
const FIRST_JDK_THAT_CAN: u32 = 13;
const FLAGS: [&str; 4] = [
    // A JVM that finds the archive unfit or damaged goes on without it,
    "-J-Xshare:auto",
    "-J-XX:+VerifySharedSpaces",
    // and says nothing that would be taken for the compiler's words.
    "-J-Xlog:disable",
    "-J-XX:-PrintWarnings",
];

/// `None` unless the command is a javac that can use one, and does not see to that itself.
pub fn recipe(language: &Language, compiler: &Tool, cache: &Path) -> Option<Recipe> {
    let version = compiler.version.strip_prefix("javac ")?;
    let jdk: u32 = version.split(|mark: char| !mark.is_ascii_digit()).next()?.parse().ok()?;
    let mut flags = language.compile.arguments().to_vec();
    flags.retain(|word| word.starts_with("-J"));
    let conflicts =
        |flag: &String| ["{", "Xshare", "Archive", "AOT"].iter().any(|part| flag.contains(part));
    // The JVM reads the archive's path as a list.
    let would_split = env::split_paths(cache).count() > 1;
    if jdk < FIRST_JDK_THAT_CAN || flags.iter().any(conflicts) || would_split {
        return None;
    }
    Recipe::new(Product::ClassArchive, compiler, flags, language)
}

pub fn make(folder: &Path, run_compiler: impl FnOnce(Vec<String>) -> Result<()>) -> Result<()> {
    fs::write(folder.join("Sample.java"), SAMPLE)?;
    let archive_at_exit = format!("-J-XX:ArchiveClassesAtExit={ARCHIVE}");
    run_compiler([&archive_at_exit, "-encoding", "UTF-8", "Sample.java"].map(String::from).into())?;
    // A JVM that cannot make one may succeed all the same.
    fs::metadata(folder.join(ARCHIVE))?;
    Ok(())
}

pub fn added_to(command: Command, folder: &Path) -> Command {
    let mut archive = OsString::from("-J-XX:SharedArchiveFile=");
    archive.push(folder.join(ARCHIVE));
    command.args([archive]).args(FLAGS)
}
