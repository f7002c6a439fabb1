//! Compiles a source through the cache.

use super::attempt::{self, Attempt};
use super::copies::{self, Copies};
use super::includes::{self, Includes, Reach};
use super::placeholders::Placeholders;
use super::search::Search;
use super::source::Source;
use super::tool::Tool;
use super::{Checks, Family, Language, Toolchain, debug, header, names};
use crate::base::files;
use crate::base::text::Text;
use crate::cache::{Entry, Key};
use crate::process::Command;
use anyhow::Result;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::time::SystemTime;

/// In a compiled program's folder: what the compiler said, though it succeeded.
pub const WARNINGS: &str = "warnings.log";

/// Marks an error as the fault of the source. The error's text says why, mostly in the compiler's words.
#[derive(Debug, thiserror::Error)]
#[error("compile error")]
pub struct CompileError;

impl CompileError {
    pub(super) fn because(why: Text) -> anyhow::Error {
        anyhow::Error::new(Self).context(why)
    }
}

/// A folder that a compiler filled, and what it read to do so.
pub struct Build {
    pub entry: Entry,
    pub includes: Includes,
}

pub struct Compilation<'a> {
    pub toolchain: &'a Toolchain,
    pub language: &'a Language,
    pub source: &'a Source,
    /// Whether it is one of the judge's own programs.
    pub is_trusted: bool,
}

impl Compilation<'_> {
    pub fn run(&self) -> Result<Build> {
        let Self { toolchain, language, source, is_trusted } = self;
        let compiler =
            language.compile.tool().map(|name| toolchain.tool(name, language)).transpose()?;
        let reach = self.reach();
        // Where the libraries cannot be told, no later build may have the same key.
        let libraries =
            reach.search.libraries(source).unwrap_or_else(|| vec![format!("{:?}", source.read_at)]);
        let key = Key::of("build")
            .with(&source.text)
            .with(&source.file_name)
            .with_all(
                source
                    .companions
                    .iter()
                    .flat_map(|(name, text)| [name.as_os_str().as_encoded_bytes(), text]),
            )
            // A compiler that reads the original also writes its path into the program.
            .with(if source.in_place { source.given.as_os_str().as_encoded_bytes() } else { &[] })
            .with_all(&language.compile.0)
            .with(format!("{:?} {:?} {is_trusted}", language.family, language.env))
            .with_all(libraries)
            .with_all((language.checks == Checks::WithoutLibrary).then_some(debug::HANDLERS))
            // It decides which linker is used.
            .with(format!("{:?}", reach.search.variable("PATH")))
            .with(compiler.as_ref().map(Tool::identity).unwrap_or_default());
        let key = reach.search.with_variables(key);
        if let Some(build) = self.cached(&key, &reach) {
            return Ok(build);
        }
        self.make(&key, &reach, |folder| {
            source.write_to(folder)?;
            compiler.map_or(Ok(Includes::default()), |compiler| self.compile(&compiler, folder))
        })
    }

    fn reach(&self) -> Reach<'_> {
        Reach { search: Search(self.language), source: Some(self.source) }
    }

    fn cached(&self, key: &Key, reach: &Reach) -> Option<Build> {
        let cache = &self.toolchain.cache;
        let includes: Includes = cache.note(key).unwrap_or_default();
        Some(Build { entry: cache.get(&includes.extend(key, reach)?)?, includes })
    }

    fn make(
        &self,
        key: &Key,
        reach: &Reach,
        fill: impl FnOnce(&Path) -> Result<Includes>,
    ) -> Result<Build> {
        let cache = &self.toolchain.cache;
        let began = reach.source.map_or_else(SystemTime::now, |source| source.read_at);
        let draft = cache.draft()?;
        let includes = fill(draft.path())?;
        cache.write_note(key, &includes);
        let whole_key = match includes.extend(key, reach) {
            Some(whole_key) if !includes.edited_since(began, reach) => whole_key,
            // What the compiler read is not known, so use a key that no later build will ask for.
            _ => key.clone().with(draft.path().as_os_str().as_encoded_bytes()),
        };
        Ok(Build { entry: cache.put(&whole_key, draft)?, includes })
    }

    fn compile(&self, compiler: &Tool, folder: &Path) -> Result<Includes> {
        let (family, reach) = (self.language.family, self.reach());
        let copies = Copies::of(self.source, family, &reach.search.header_folders())?;
        copies.write_to(folder)?;
        let header = self.precompiled_header(compiler);
        let stand_in = self.stand_in_header(compiler)?;
        let ours = header.iter().map(|header| &header.entry).chain(&stand_in);
        let ours: Vec<_> = ours.map(|entry| entry.path.as_path()).collect();
        let mut command = self
            .command(compiler, &copies, folder)
            .args(stand_in.iter().flat_map(|header| [Path::new("-idirafter"), &header.path]))
            .args(includes::listing_flags(family));

        // A compiler does not list what a precompiled header was made from.
        let mut includes = header.as_ref().map(|it| it.includes.clone()).unwrap_or_default();
        includes.own.extend(copies.0.into_keys().filter(|file| *file != self.source.original));
        for listing in self.listings_of_units(&command) {
            self.attempt(listing, folder)?;
            includes.add_listed(folder, &reach, &ours);
        }
        if self.language.checks == Checks::WithoutLibrary {
            // It goes first, since a compiler lists the headers of its last file.
            command.args.insert(0, debug::write_handlers(folder, &self.source.file_name)?.into());
        }
        let attempt = match &header {
            Some(header) => self.attempt_with_header(command, compiler, header, folder)?,
            None => self.attempt_each_way(command, folder)?,
        };
        let why = match attempt {
            Attempt::Compiled { warnings } => {
                files::write_with_folders(&folder.join(WARNINGS), warnings)?;
                includes.add_listed(folder, &reach, &ours);
                return Ok(includes);
            }
            Attempt::Broken(why) | Attempt::LinkerLost(why) => return Err(why.into()),
            _ if self.source.is_empty() => Source::empty_file_message(),
            Attempt::Rejected { errors } => {
                attempt::explain(names::restore(&errors, self.source, folder))
            }
            Attempt::Silent(why) | Attempt::OverLimit(why) => why,
        };
        Err(CompileError::because(why))
    }

    /// The language's command, made to find the files around the original source, or their copies.
    fn command(&self, compiler: &Tool, copies: &Copies, folder: &Path) -> Command {
        let Self { toolchain, language, source, is_trusted } = self;
        let mut command = Placeholders::for_compiling(source, toolchain.cache.root()).command(
            compiler.path.clone().into(),
            language.compile.arguments(),
            &language.env,
        );
        let has_copies = !copies.0.is_empty();
        let beside = copies::place_of(source.folder());
        match language.family {
            Family::C => {
                if has_copies {
                    let mut flags = vec!["-iquote".into(), beside.clone().into_os_string()];
                    // `#include "../a.h"` passes through it, though it may hold nothing.
                    let _ = fs::create_dir_all(folder.join(beside));
                    for searched in Search(language).header_folders() {
                        flags.extend(["-I".into(), copies::place_of(&searched).into()]);
                    }
                    let is_include = |arg: &OsString| arg.as_encoded_bytes().starts_with(b"-I");
                    let at = command.args.iter().position(is_include).unwrap_or(command.args.len());
                    command.args.splice(at..at, flags);
                }
                // Without it, testlib on Windows demands CRLF in every input.
                let for_testlib = is_trusted.then_some("-DFOR_LINUX");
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
    fn listings_of_units(&self, command: &Command) -> Vec<Command> {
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

    /// Some builds of GCC crash on a precompiled header. Such a one is not given it again.
    fn attempt_with_header(
        &self,
        command: Command,
        compiler: &Tool,
        header: &Build,
        folder: &Path,
    ) -> Result<Attempt> {
        let with_header = command.clone().args([Path::new("-isystem"), &header.entry.path]);
        let attempt = self.attempt_each_way(with_header, folder)?;
        if !attempt.may_have_crashed() {
            return Ok(attempt);
        }
        let attempt = self.attempt_each_way(command, folder)?;
        if matches!(attempt, Attempt::Compiled { .. }) {
            self.toolchain.cache.write_note(&header::crash_key(compiler), &true);
        }
        Ok(attempt)
    }

    fn attempt_each_way(&self, mut command: Command, folder: &Path) -> Result<Attempt> {
        let mut attempt = self.attempt(command.clone(), folder)?;
        // The path of the temporary folder may be what the linker cannot read. This avoids it.
        if matches!(attempt, Attempt::LinkerLost(_)) && self.language.family == Family::C {
            command = command.args(["-save-temps"]);
            attempt = self.attempt(command.clone(), folder)?;
        }
        // Static libraries are not installed everywhere, and only save a little start-up time.
        if attempt.lacks_library() && command.args.contains(&"-static".into()) {
            command.args.retain(|arg| arg != "-static");
            attempt = self.attempt(command, folder)?;
        }
        Ok(attempt)
    }

    fn attempt(&self, mut command: Command, folder: &Path) -> Result<Attempt> {
        for (name, list) in Search(self.language).folder_lists() {
            command.env.retain(|(set, _)| set != name);
            command = command.env(name, list);
        }
        Attempt::make(self.toolchain, command, folder)
    }

    /// Searched last, so a clang that has GCC's library uses the real header.
    fn stand_in_header(&self, compiler: &Tool) -> Result<Option<Entry>> {
        if self.language.family != Family::C || !compiler.is_clang() {
            return Ok(None);
        }
        let key = Key::of("stand-in").with(header::STAND_IN);
        self.toolchain
            .cache
            .get_or_make(&key, |folder| header::write(folder, header::STAND_IN))
            .map(Some)
    }

    /// Without one the source compiles all the same, so no failure here is reported.
    fn precompiled_header(&self, compiler: &Tool) -> Option<Build> {
        let Self { toolchain, language, source, .. } = self;
        if language.family != Family::C
            || !header::applies(&source.text, compiler)
            || toolchain.cache.note(&header::crash_key(compiler)) == Some(true)
        {
            return None;
        }
        let args = header::arguments(language.compile.arguments());
        let reach = Reach { search: Search(language), source: None };
        let key = reach.search.with_variables(Key::of("header"));
        let key = key.with_all(&args).with(compiler.identity());
        if !toolchain.expects_edits {
            return self.cached(&key, &reach);
        }
        // It takes seconds to make, so parallel builds wait for one copy.
        static MAKING: Mutex<()> = Mutex::new(());
        let _turn = MAKING.lock();
        let precompile = |folder: &Path| {
            header::write(folder, header::FORWARDER)?;
            let command =
                Command::new(&compiler.path).args(args).args(includes::listing_flags(Family::C));
            if !matches!(self.attempt(command, folder)?, Attempt::Compiled { .. }) {
                return Err(CompileError.into());
            }
            let mut includes = Includes::default();
            includes.add_listed(folder, &reach, &[]);
            Ok(includes)
        };
        self.cached(&key, &reach).or_else(|| self.make(&key, &reach, precompile).ok())
    }
}
