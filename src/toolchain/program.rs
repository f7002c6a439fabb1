//! Something that can be run: a compiled source, an executable or a command line.

use super::{Family, Language, source::Source};
use crate::{cache::Entry, process::Command};
use std::path::{Path, PathBuf};
use std::{env::consts::EXE_SUFFIX, ffi::OsString, sync::Arc};

pub enum Program {
    /// Runs as it is.
    Plain(Command),
    Built(Box<Built>),
}

pub struct Built {
    pub language: Arc<Language>,
    pub source: Source,
    pub entry: Entry,
    /// The interpreter or virtual machine, where the first word of `run` names one.
    pub runtime: Option<PathBuf>,
}

impl Program {
    pub fn command(&self) -> Command {
        let built = match self {
            Self::Plain(command) => return command.clone(),
            Self::Built(built) => built,
        };
        let slots = Slots::for_running(&built.source, &built.entry.path);
        let mut words = built.language.run.0.iter().map(|word| slots.fill(word));
        let first = words.next().unwrap_or_default();
        let mut command = Command::new(built.runtime.clone().map_or(first, Into::into)).args(words);
        command
            .env
            .extend(built.language.env.iter().map(|(name, value)| (name.into(), value.into())));
        command
    }

    pub fn family(&self) -> Family {
        match self {
            Self::Plain(_) => Family::Other,
            Self::Built(built) => built.language.family,
        }
    }

    /// Rewrites a message that names the cached copy of the source, to name the user's file.
    pub fn restore_name(&self, message: &str) -> String {
        match self {
            Self::Plain(_) => message.to_owned(),
            Self::Built(built) => built.source.restore_name(message, &built.entry.path),
        }
    }
}

/// The values of a template's placeholders.
pub struct Slots(Vec<(&'static str, OsString)>);

impl Slots {
    /// Compilers run in the build folder, so their paths are relative.
    pub fn for_compiling(source: &Source) -> Self {
        let file = if source.in_place {
            source.original.clone()
        } else {
            PathBuf::from(&source.file_name)
        };
        Self::new(file, Path::new("."))
    }

    fn for_running(source: &Source, folder: &Path) -> Self {
        Self::new(folder.join(&source.file_name), folder)
    }

    fn new(source: PathBuf, folder: &Path) -> Self {
        let exe = folder.join(format!("main{EXE_SUFFIX}"));
        Self(vec![("{source}", source.into()), ("{exe}", exe.into()), ("{dir}", folder.into())])
    }

    /// One pass, so that braces in a path stay as they are.
    pub fn fill(&self, mut word: &str) -> OsString {
        let mut filled = OsString::new();
        while let Some((at, name, value)) =
            self.0.iter().filter_map(|(name, value)| Some((word.find(name)?, name, value))).min()
        {
            filled.extend([word[..at].as_ref(), value.as_os_str()]);
            word = &word[at + name.len()..];
        }
        filled.push(word);
        filled
    }
}
