//! The command line that compiles a source.

use super::Family;
use super::compile::Compilation;
use super::copies::{self, Copies};
use super::placeholders::Placeholders;
use super::search::SearchPaths;
use super::source::Source;
use super::tool::Tool;
use crate::process::Command;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

/// Without it, testlib on Windows demands CRLF in every input.
pub const FOR_TESTLIB: &str = "-DFOR_LINUX";

impl Compilation<'_> {
    /// The language's command, made to find the files around the original source, or their copies.
    pub(super) fn command(&self, compiler: &Tool, copies: &Copies, folder: &Path) -> Command {
        let Self { toolchain, language, source, is_trusted } = self;
        let mut command = Placeholders::for_compiling(source, toolchain.cache.root()).command(
            compiler.path.clone().into(),
            language.compile.arguments(),
            &language.env,
        );
        for (name, list) in SearchPaths(language).folder_lists() {
            command.env.retain(|(set, _)| set != name);
            command = command.env(name, list);
        }
        let has_copies = !copies.0.is_empty();
        let beside = copies::place_of(source.folder());
        match language.family {
            Family::C => {
                if has_copies {
                    let mut flags = vec!["-iquote".into(), beside.clone().into_os_string()];
                    // `#include "../a.h"` passes through it, though it may hold nothing.
                    let _ = fs::create_dir_all(folder.join(beside));
                    for searched in SearchPaths(language).header_folders() {
                        flags.extend(["-I".into(), copies::place_of(&searched).into()]);
                    }
                    let is_include = |arg: &OsString| arg.as_encoded_bytes().starts_with(b"-I");
                    let at = command.args.iter().position(is_include).unwrap_or(command.args.len());
                    command.args.splice(at..at, flags);
                }
                let for_testlib = is_trusted.then_some(FOR_TESTLIB);
                command.args([Path::new("-iquote"), source.folder()]).args(for_testlib)
            }
            Family::Rust => {
                let original = command.args.iter_mut().find(|arg| **arg == source.original);
                if let Some(original) = original.filter(|_| has_copies) {
                    *original = copies::place_of(&source.original).into();
                }
                let actual = if has_copies { &beside } else { source.folder() };
                let given = source.given.parent().unwrap_or(Path::new(""));
                // rustc splits the flag at its last `=`.
                let given = given.to_str().filter(|given| !given.contains('=')).unwrap_or_default();
                let mut rename = OsString::from("--remap-path-prefix=");
                rename.extend([actual.as_os_str(), "=".as_ref(), given.as_ref()]);
                command.args(["--crate-name=main".into(), rename])
            }
            _ => command,
        }
    }

    /// Given several C files, a compiler lists only the last one's headers. These list each one's.
    pub(super) fn listings_of_units(&self, command: &Command) -> Vec<Command> {
        let Source { file_name, more_units, .. } = self.source;
        if self.language.family != Family::C || more_units.is_empty() {
            return Vec::new();
        }
        let units = || more_units.iter().map(|unit| unit.as_os_str()).chain([file_name.as_ref()]);
        let listing_of = |unit| {
            let mut command = command.clone().args(["-E"]);
            command.args.retain(|arg| arg == unit || units().all(|other| arg != other));
            command
        };
        units().map(listing_of).collect()
    }
}
