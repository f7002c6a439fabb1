//! Compiles a source through the cache.

use super::attempt::CompileOutcome;
use super::build::Build;
use super::copies::Copies;
use super::includes::{self, IncludeScope, Includes};
use super::precompile::Precompiled;
use super::search::SearchPaths;
use super::source::Source;
use super::tool::Tool;
use super::{
    Checks, Family, Language, Toolchain, compatibility, debug, error_advice, names, stand_in,
};
use crate::base::files;
use crate::cache::Key;
use crate::process::Command;
use anyhow::Result;
use std::path::Path;

/// In a compiled program's folder: what the compiler said, though it succeeded.
pub const WARNINGS: &str = "warnings.log";

/// Marks an error as the fault of the source. The error's text says why, mostly in the compiler's words.
#[derive(Debug, Default, thiserror::Error)]
#[error("compile error")]
pub struct CompileError {
    /// The lines of the source that the compiler objected to.
    pub lines: Vec<usize>,
}

impl CompileError {
    fn new(said: &str, file_name: &str) -> Self {
        let objections =
            said.lines().filter(|it| !it.contains("warning:") && !it.contains("note:"));
        let place = format!("{file_name}:");
        let line_in = |it: &str| it.split_once(&place)?.1.split(':').next()?.parse().ok();
        Self { lines: objections.filter_map(line_in).collect() }
    }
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
        let scope = self.scope();
        // Where the libraries cannot be told, no later build may have the same key.
        let libraries =
            scope.search.libraries(source).unwrap_or_else(|| vec![format!("{:?}", source.read_at)]);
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
            .with(format!("{:?}", scope.search.variable("PATH")))
            .with(compiler.as_ref().map(Tool::identity).unwrap_or_default());
        let key = scope.search.with_variables(key);
        if let Some(build) = Build::find(&toolchain.cache, &key, &scope) {
            return Ok(build);
        }
        Build::make(&toolchain.cache, &key, &scope, |folder| {
            source.write_to(folder)?;
            compiler.map_or(Ok(Includes::default()), |compiler| self.compile(&compiler, folder))
        })
    }

    fn scope(&self) -> IncludeScope<'_> {
        IncludeScope { search: SearchPaths(self.language), source: Some(self.source) }
    }

    fn compile(&self, compiler: &Tool, folder: &Path) -> Result<Includes> {
        let (family, scope) = (self.language.family, self.scope());
        let copies = Copies::of(self.source, family, &scope.search.header_folders());
        copies.write_to(folder)?;
        let precompiled = self.precompiled(compiler);
        let stand_in = stand_in::folder(&self.toolchain.cache, self.language, compiler)?;
        let ours = precompiled.iter().map(|it| &it.build.entry).chain(&stand_in);
        let ours: Vec<_> = ours.map(|entry| entry.path.as_path()).collect();
        let mut command = self
            .command(compiler, &copies, folder)
            .args(stand_in.iter().flat_map(|headers| [Path::new("-isystem"), &headers.path]))
            .args(compatibility::flags(self.language, compiler))
            .args(includes::listing_flags(family));

        // A compiler does not list what a precompiled header was made from.
        let mut includes =
            precompiled.as_ref().map(|it| it.build.includes.clone()).unwrap_or_default();
        includes.own.extend(copies.0.into_keys().filter(|file| *file != self.source.original));
        for listing in self.listings_of_units(&command) {
            CompileOutcome::make(self.toolchain, listing, folder)?;
            includes.add_listed(folder, &scope, &ours);
        }
        if self.language.checks == Checks::WithoutLibrary {
            // It goes first, since a compiler lists the headers of its last file.
            command.args.insert(0, debug::write_handlers(folder, &self.source.file_name)?.into());
        }
        let attempt = match &precompiled {
            Some(precompiled) => self.attempt_with(precompiled, command.clone(), folder)?,
            None => self.attempt_each_way(command.clone(), folder)?,
        };
        let mut error = CompileError::default();
        let why = match self.retry_as_the_judge(attempt, compiler, command, folder)? {
            CompileOutcome::Compiled { warnings } => {
                files::write_with_folders(&folder.join(WARNINGS), warnings)?;
                includes.add_listed(folder, &scope, &ours);
                return Ok(includes);
            }
            CompileOutcome::Broken(why) | CompileOutcome::LinkerLost(why) => return Err(why.into()),
            _ if self.source.is_empty() => Source::empty_file_message(),
            CompileOutcome::Rejected { errors } => {
                error = CompileError::new(&errors, &self.source.file_name);
                let errors = names::restore(&errors, self.source, folder);
                error_advice::explain(errors, self.language, compiler)
            }
            CompileOutcome::Silent(why) | CompileOutcome::OverLimit(why) => why,
        };
        Err(anyhow::Error::new(error).context(why))
    }

    /// Compiles a rejected source again, if its judge's GCC might have accepted it.
    fn retry_as_the_judge(
        &self,
        first: CompileOutcome,
        compiler: &Tool,
        command: Command,
        folder: &Path,
    ) -> Result<CompileOutcome> {
        let CompileOutcome::Rejected { errors } = &first else { return Ok(first) };
        let source = String::from_utf8_lossy(&self.source.text);
        let mut flags = compatibility::flags_after(errors, &source, self.language, compiler);
        flags.extend(self.toolchain.newer_standard(&self.source.given, self.language));
        if flags.is_empty() {
            return Ok(first);
        }
        let second = self.attempt_each_way(command.args(flags), folder)?;
        Ok(if second.improves_on(errors) { second } else { first })
    }

    /// Some builds of GCC crash on a precompiled header, and a JVM may on a damaged archive.
    fn attempt_with(
        &self,
        precompiled: &Precompiled,
        command: Command,
        folder: &Path,
    ) -> Result<CompileOutcome> {
        let attempt = self.attempt_each_way(precompiled.added_to(command.clone()), folder)?;
        if !attempt.may_have_crashed(self.language.family) {
            return Ok(attempt.reworded(|said| precompiled.restore_lines(said, self.source)));
        }
        let attempt = self.attempt_each_way(command, folder)?;
        if matches!(attempt, CompileOutcome::Compiled { .. }) {
            precompiled.never_use_again(&self.toolchain.cache);
        }
        Ok(attempt)
    }

    fn attempt_each_way(&self, mut command: Command, folder: &Path) -> Result<CompileOutcome> {
        let mut attempt = CompileOutcome::make(self.toolchain, command.clone(), folder)?;
        // The path of the temporary folder may be what the linker cannot read. This avoids it.
        if matches!(attempt, CompileOutcome::LinkerLost(_)) && self.language.family == Family::C {
            command = command.args(["-save-temps"]);
            attempt = CompileOutcome::make(self.toolchain, command.clone(), folder)?;
        }
        // Static libraries are not installed everywhere, and only save a little start-up time.
        if attempt.lacks_library() && command.args.contains(&"-static".into()) {
            command.args.retain(|arg| arg != "-static");
            attempt = CompileOutcome::make(self.toolchain, command, folder)?;
        }
        Ok(attempt)
    }
}
