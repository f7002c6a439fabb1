//! Compiles a source through the cache.

use super::includes::{self, Includes};
use super::{Family, Language, Toolchain, header, program::Slots, source::Source, tool::Tool};
use crate::cache::{Entry, Key};
use crate::process::{Command, Ending, Limit, Limits, Supervisor};
use crate::{escape, units};
use anyhow::{Context, Result, bail};
use std::{ffi::OsString, fs, path::Path, sync::Mutex, time::Duration};

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// The source is at fault; this holds the compiler's own words.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CompileError(pub String);

pub struct Compilation<'a> {
    pub toolchain: &'a Toolchain,
    pub language: &'a Language,
    pub source: &'a Source,
}

impl Compilation<'_> {
    /// The folder that holds the compiled program.
    pub fn run(&self) -> Result<Entry> {
        let Self { toolchain, language, source } = self;
        let cache = &toolchain.cache;
        let words = language.compile.as_ref().map_or(&[][..], |template| &template.0);
        let compiler = words.first().map(|name| toolchain.tool(name, language)).transpose()?;
        let key = Key::of("program")
            .with(&source.text)
            .with(&source.file_name)
            // A compiler that reads the original also writes its name into the program.
            .with(if source.in_place { source.original_name() } else { String::new() })
            .with_all(words)
            .with(format!("{:?} {:?}", language.family, language.env))
            .with(compiler.as_ref().map(Tool::identity).unwrap_or_default());
        let known: Includes = cache.note(&key).unwrap_or_default();
        if let Some(entry) = known.extend(&key, source).and_then(|key| cache.get(&key)) {
            return Ok(entry);
        }

        let draft = cache.draft()?;
        let copy = draft.path().join(&source.file_name);
        fs::write(&copy, &source.text)
            .with_context(|| format!("cannot write {}", copy.display()))?;
        if let Some(compiler) = &compiler {
            let header = self.precompiled_header(compiler, &words[1..]);
            let mut args = self.arguments(&words[1..]);
            args.extend(
                header.iter().flat_map(|header| ["-isystem".into(), header.path.clone().into()]),
            );
            self.compile(compiler, args, draft.path())?;
        }
        let includes = Includes::listed_in(draft.path(), source);
        cache.write_note(&key, &includes);
        let whole_key =
            includes.extend(&key, source).filter(|_| !includes.edited_meanwhile(source));
        let never_again = || key.with(draft.path().as_os_str().as_encoded_bytes());
        cache.put(&whole_key.unwrap_or_else(never_again), draft)
    }

    fn arguments(&self, words: &[String]) -> Vec<OsString> {
        let slots = Slots::for_compiling(self.source);
        let filled = words.iter().map(|word| slots.fill(word));
        filled.chain(includes::flags(self.language.family, self.source)).collect()
    }

    /// Without one the source compiles all the same, so no failure here is reported.
    fn precompiled_header(&self, compiler: &Tool, words: &[String]) -> Option<Entry> {
        if self.language.family != Family::C || !header::applies(&self.source.text, compiler) {
            return None;
        }
        let cache = &self.toolchain.cache;
        let args = header::arguments(words);
        let key = Key::of("header")
            .with_all(args.iter().map(|arg| arg.as_encoded_bytes()))
            .with(compiler.identity());
        // It takes seconds to make, so parallel builds wait for one copy.
        static MAKING: Mutex<()> = Mutex::new(());
        let _turn = MAKING.lock();
        cache.get(&key).or_else(|| {
            let draft = cache.draft().ok()?;
            header::write_forwarder(draft.path()).ok()?;
            self.attempt(compiler, &args, draft.path()).ok()?.ok()?;
            cache.put(&key, draft).ok()
        })
    }

    fn compile(&self, compiler: &Tool, mut args: Vec<OsString>, folder: &Path) -> Result<()> {
        let mut outcome = self.attempt(compiler, &args, folder)?;
        // Static libraries are not installed everywhere, and only save a little start-up time.
        let lacks_library =
            |said: &str| ["cannot find -l", "crt0.o"].iter().any(|sign| said.contains(sign));
        if outcome.as_ref().is_err_and(|said| lacks_library(said))
            && args.iter().any(|arg| arg == "-static")
        {
            args.retain(|arg| arg != "-static");
            outcome = self.attempt(compiler, &args, folder)?;
        }
        let restore_name = |said: String| self.source.restore_name(&said, folder);
        Ok(outcome.map_err(|said| CompileError(restore_name(said)))?)
    }

    /// The inner error is what the compiler said against the source.
    fn attempt(
        &self,
        compiler: &Tool,
        args: &[OsString],
        folder: &Path,
    ) -> Result<Result<(), String>> {
        let temporary = self.toolchain.scratch.folder("compiler")?;
        let mut command = Command::new(&compiler.path)
            .args(args)
            .dir(folder)
            // A compiler that is killed leaves its files where they get cleared.
            .env("TMPDIR", &temporary)
            // Its messages are matched against below.
            .env("LANGUAGE", "en");
        command
            .env
            .extend(self.language.env.iter().map(|(name, value)| (name.into(), value.into())));
        let (run, printed) =
            Supervisor::new(&temporary)?.output(&command, Limits::tool(TIME_LIMIT))?;
        let _ = fs::remove_dir_all(temporary);

        let said = escape::block([&printed[..], &run.stderr].concat());
        let name = compiler.path.display();
        Ok(match run.ending {
            Ending::Exited(0) => Ok(()),
            _ if said.contains("No space left on device") => bail!("{name} {}", run.failure()),
            Ending::Exited(_) if !said.is_empty() => Err(said),
            Ending::Exceeded(Limit::Cpu | Limit::Wall) => {
                Err(format!("compiling took longer than {}", units::seconds(TIME_LIMIT)))
            }
            Ending::Exited(_) | Ending::Exceeded(_) => {
                Err(format!("the compiler {}", run.failure()))
            }
            Ending::Crashed { .. } | Ending::Cancelled => bail!("{name} {}", run.failure()),
        })
    }
}
