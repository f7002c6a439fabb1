//! Compiles a source through the cache.

use super::includes::{self, Includes};
use super::placeholders::Placeholders;
use super::source::Source;
use super::tool::Tool;
use super::{Family, Language, Toolchain, header};
use crate::base::text::Text;
use crate::base::{escape, files, units};
use crate::cache::{Entry, Key};
use crate::process::{Command, Ending, Guard, Limit, Limits, Supervisor, TEMPORARY_VARIABLE};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// In a compiled program's folder: what the compiler said, though it succeeded.
pub const WARNINGS: &str = "warnings.log";
const DISK_TROUBLE: [&str; 4] = [
    "no space left on device",
    "not enough space on the disk",
    "disk quota exceeded",
    "file size limit exceeded",
];

/// Marks an error as the fault of the source. The error's text says why, mostly in the compiler's words.
#[derive(Debug, thiserror::Error)]
#[error("compile error")]
pub struct CompileError;

impl CompileError {
    fn because(why: Text) -> anyhow::Error {
        anyhow::Error::new(Self).context(why)
    }
}

/// How one run of a compiler went, when the machine gave it no trouble.
enum Attempt {
    Compiled {
        warnings: String,
    },
    Rejected {
        errors: String,
    },
    /// It passed a limit, or failed and printed nothing.
    Unfinished(Text),
}

pub struct Compilation<'a> {
    pub toolchain: &'a Toolchain,
    pub language: &'a Language,
    pub source: &'a Source,
}

impl Compilation<'_> {
    /// The folder that holds the compiled program, and the local files that it was made from.
    pub fn run(&self) -> Result<(Entry, Vec<PathBuf>)> {
        let Self { toolchain, language, source } = self;
        let cache = &toolchain.cache;
        let compiler =
            language.compile.tool().map(|name| toolchain.tool(name, language)).transpose()?;
        let key = Key::of("program")
            .with(&source.text)
            .with(&source.file_name)
            .with_all(
                source
                    .companions
                    .iter()
                    .flat_map(|(name, text)| [name.as_os_str().as_encoded_bytes(), text]),
            )
            // A compiler that reads the original also writes its name into the program.
            .with(if source.in_place { source.original_name() } else { String::new() })
            .with_all(includes::names_in_reach(source))
            .with_all(&language.compile.0)
            .with(format!("{:?} {:?}", language.family, language.env))
            .with(compiler.as_ref().map(Tool::identity).unwrap_or_default());
        let known: Includes = cache.note(&key).unwrap_or_default();
        if let Some(entry) = known.extend(&key, source).and_then(|key| cache.get(&key)) {
            return Ok((entry, known.local_files(source)));
        }

        let draft = cache.draft()?;
        source.write_to(draft.path())?;
        if let Some(compiler) = &compiler {
            self.compile(compiler, draft.path())?;
        }
        let includes = Includes::listed_in(draft.path(), source);
        cache.write_note(&key, &includes);
        let entry = match includes.extend(&key, source) {
            Some(whole_key) if !includes.edited_meanwhile(source) => cache.put(&whole_key, draft),
            // What the compiler read is not known, so use a key that no later build will ask for.
            _ => cache.put(&key.with(draft.path().as_os_str().as_encoded_bytes()), draft),
        };
        Ok((entry?, includes.local_files(source)))
    }

    fn compile(&self, compiler: &Tool, folder: &Path) -> Result<()> {
        let Language { compile, env, family, .. } = self.language;
        let placeholders = Placeholders::for_compiling(self.source, self.toolchain.cache.root());
        let header = self.precompiled_header(compiler);
        let stand_in = self.stand_in_header(compiler)?;
        let mut command = placeholders
            .command(compiler.path.clone().into(), compile.arguments(), env)
            .args(includes::flags(*family, self.source))
            .args(header.iter().flat_map(|header| [Path::new("-isystem"), &header.path]))
            .args(stand_in.iter().flat_map(|header| [Path::new("-idirafter"), &header.path]));
        let mut attempt = self.attempt(command.clone(), folder)?;
        // Static libraries are not installed everywhere, and only save a little start-up time.
        let lacks_library =
            |said: &str| ["cannot find -l", "crt0.o"].iter().any(|sign| said.contains(sign));
        if matches!(&attempt, Attempt::Rejected { errors } if lacks_library(errors))
            && command.args.contains(&"-static".into())
        {
            command.args.retain(|arg| arg != "-static");
            attempt = self.attempt(command, folder)?;
        }
        let why = match attempt {
            Attempt::Compiled { warnings } => {
                return files::write_with_folders(&folder.join(WARNINGS), warnings);
            }
            _ if self.source.is_empty() => Source::empty_file_message(),
            Attempt::Rejected { errors } => {
                Text::verbatim(self.source.restore_name(&errors, folder))
            }
            Attempt::Unfinished(why) => why,
        };
        Err(CompileError::because(why))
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
    fn precompiled_header(&self, compiler: &Tool) -> Option<Entry> {
        if self.language.family != Family::C || !header::applies(&self.source.text, compiler) {
            return None;
        }
        let cache = &self.toolchain.cache;
        let args = header::arguments(self.language.compile.arguments());
        let key = Key::of("header").with_all(&args).with(compiler.identity());
        if !self.toolchain.expects_edits {
            return cache.get(&key);
        }
        // It takes seconds to make, so parallel builds wait for one copy.
        static MAKING: Mutex<()> = Mutex::new(());
        let _turn = MAKING.lock();
        let precompile = |folder: &Path| {
            header::write(folder, header::FORWARDER)?;
            match self.attempt(Command::new(&compiler.path).args(args), folder)? {
                Attempt::Compiled { .. } => Ok(()),
                Attempt::Rejected { errors } => Err(Text::verbatim(errors).into()),
                Attempt::Unfinished(why) => Err(why.into()),
            }
        };
        cache.get_or_make(&key, precompile).ok()
    }

    fn attempt(&self, command: Command, folder: &Path) -> Result<Attempt> {
        let time_limit = self.toolchain.compile_time_limit;
        let temporary = self.toolchain.scratch.folder("compiler")?;
        let command = command
            .dir(folder)
            // A compiler that is killed leaves its files where they get cleared.
            .env(TEMPORARY_VARIABLE, temporary.path())
            // Its messages are matched against, here and above.
            .env("LANGUAGE", "en");
        let (run, printed) = Supervisor::new(temporary.path(), &Guard::Off)?.output(
            &command,
            Limits::tool(time_limit),
            &self.toolchain.cancel,
        )?;

        let said = escape::block([&printed[..], &run.stderr].concat());
        let name = Text::verbatim(command.program.display().to_string());
        Ok(match run.ending {
            Ending::Exited(0) => Attempt::Compiled { warnings: said },
            _ if DISK_TROUBLE.iter().any(|sign| said.to_lowercase().contains(sign)) => {
                return Err(run.failure(&name).into());
            }
            Ending::Crashed { .. } | Ending::Hindered(_) | Ending::Cancelled => {
                return Err(run.failure(&name).into());
            }
            Ending::Exited(_) if !said.is_empty() => Attempt::Rejected { errors: said },
            Ending::Exceeded(Limit::Cpu | Limit::Wall) => {
                let limit = units::seconds(time_limit);
                Attempt::Unfinished(text!(
                    "compiling took longer than {limit}",
                    "컴파일이 {limit} 안에 끝나지 않았습니다"
                ))
            }
            Ending::Exited(_) | Ending::Exceeded(_) => {
                Attempt::Unfinished(run.failure(&text!("the compiler", "컴파일러")))
            }
        })
    }
}
