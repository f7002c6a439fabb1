//! A precompiled header of a source's leading includes, whose parsing is most of g++'s time.
//!
//! It bears the name of the first of them, in a folder put before the system's on the include path.
//! So GCC loads it at the source's first `#include`, and the others then find nothing left to do.
//! Where it is not valid, GCC reads the header beside it, which forwards to the real one.

use super::leading_includes::{self, TESTLIB, is_slow};
use super::recipe::{Product, Recipe};
use crate::process::Command;
use crate::syntax::Include;
use crate::toolchain::compiler_command::FOR_TESTLIB;
use crate::toolchain::includes::{self, LOCAL_HEADERS};
use crate::toolchain::search::SearchPaths;
use crate::toolchain::source::Source;
use crate::toolchain::{Checks, Family, Language, Tool, stand_in};
use anyhow::Result;
use std::fs;
use std::path::Path;

/// What is precompiled: one `#include` on each line.
const LIST: &str = "ojkit-leading-includes.h";
/// To a name with no extension, MinGW would add `.exe`.
const OUTPUT: &str = "header.out";
/// With these, the flags do not tell what GCC has read before the source, or as which language.
const OBSCURING_FLAGS: [&str; 5] = ["-include", "--include", "-imacros", "-x", "@"];

/// For each header that the source can use, the longest first. A shorter one is often in the cache
/// when an `#include` has just been added.
pub fn recipes(language: &Language, source: &Source, compiler: &Tool) -> Vec<Recipe> {
    let is_gccs_cpp = language.extensions[0] != "c" && !compiler.is_clang();
    let Some(mut flags) = flags(language).filter(|_| is_gccs_cpp) else { return Vec::new() };
    let mut includes = leading_includes::of(&source.text);
    if !can_join(&includes, language, source) {
        includes.truncate(1);
    }
    if includes.first().is_some_and(|first| first.name == TESTLIB) {
        let folders = SearchPaths(language).header_folders();
        let has_it = |folder: &Path| folder.join(TESTLIB).is_file();
        // One beside the source would be found first.
        includes.retain(|_| folders.iter().any(|it| has_it(it)) && !has_it(source.folder()));
        flags.push(FOR_TESTLIB.into());
    }
    let recipe = |last: usize| {
        let mut names: Vec<_> = includes[..=last].iter().map(|it| it.name.to_owned()).collect();
        // It is made without the stand-in, and loaded in its place.
        if names[last] == stand_in::EVERYTHING && stand_in::is_needed(language, compiler) {
            names.push("cassert".into());
        }
        Recipe::new(Product::Header(names), compiler, flags.clone(), language)
    };
    (0..includes.len())
        .rev()
        .filter(|&last| is_slow(&includes[last].name))
        .filter_map(recipe)
        .collect()
}

/// Whether the first include may bring the others with it. A second file that starts with the same
/// one would get them too, and a user's header with a standard name may not bear being read twice.
fn can_join(includes: &[Include], language: &Language, source: &Source) -> bool {
    let mut folders = SearchPaths(language).header_folders();
    folders.push(LOCAL_HEADERS.into());
    let is_users = |include: &Include| folders.iter().any(|it| it.join(&include.name).exists());
    let names_a_unit = |word: &String| {
        let extension = Path::new(word).extension().unwrap_or_default();
        extension == "c" || language.extensions.iter().any(|known| extension == known.as_str())
    };
    source.companions.is_empty()
        && language.checks != Checks::WithoutLibrary
        && !language.compile.arguments().iter().any(names_a_unit)
        && !includes.iter().any(is_users)
}

/// The language's flags, less those for linking. `None` if they may differ from source to source.
fn flags(language: &Language) -> Option<Vec<String>> {
    let is_for_linking = |word: &str| {
        ["-o", "{source}", "{exe}"].contains(&word)
            || ["-o{", "-l", "-Wl,", "--for-linker="].iter().any(|flag| word.starts_with(flag))
    };
    let mut flags = language.compile.arguments().to_vec();
    if let Some(at) = flags.iter().position(|word| word == "-o") {
        flags.drain(at..flags.len().min(at + 2));
    }
    flags.retain(|word| !is_for_linking(word));
    let obscures = |word: &String| {
        word.contains('{') || OBSCURING_FLAGS.iter().any(|flag| word.starts_with(flag))
    };
    let path_varies =
        language.env.iter().any(|(name, value)| name.ends_with("PATH") && value.contains('{'));
    (!flags.iter().any(obscures) && !path_varies).then_some(flags)
}

pub fn make(
    names: &[String],
    folder: &Path,
    run_compiler: impl FnOnce(Vec<String>) -> Result<()>,
) -> Result<()> {
    let list: String = names.iter().map(|name| format!("#include <{name}>\n")).collect();
    fs::write(folder.join(LIST), list)?;
    // A warning from the headers would never be shown again, so one that warns is not made.
    let args = ["-Werror", "-x", "c++-header", LIST, "-o", OUTPUT].map(String::from);
    run_compiler([&args[..], &includes::listing_flags(Family::C)].concat())?;

    let first = &names[0];
    // Not `create_dir_all`, which would bring back a cache that was deleted meanwhile.
    if let Some((subfolder, _)) = first.split_once('/') {
        fs::create_dir(folder.join(subfolder))?;
    }
    fs::write(folder.join(first), format!("#include_next <{first}>\n"))?;
    Ok(fs::rename(folder.join(OUTPUT), folder.join(format!("{first}.gch")))?)
}

/// It goes before the stand-in's folder, since GCC loads it only as the first header that it opens.
pub fn added_to(mut command: Command, names: &[String], folder: &Path) -> Command {
    // Testlib's own folder is searched before any system folder.
    let flag = if names[0] == TESTLIB { "-iquote" } else { "-isystem" };
    let at = command.args.iter().position(|arg| arg == flag).unwrap_or(command.args.len());
    command.args.splice(at..at, [flag.into(), folder.into()]);
    command
}

/// Makes each "included from" name the source's own line.
pub fn restore_lines(said: &str, source: &Source) -> String {
    let includes = leading_includes::of(&source.text);
    includes.iter().enumerate().fold(said.to_owned(), |said, (at, include)| {
        let (in_list, in_source) = (at + 1, include.line);
        said.replace(&format!("{LIST}:{in_list}:"), &format!("{}:{in_source}:", source.file_name))
    })
}
