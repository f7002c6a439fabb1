//! The values of the `{placeholders}` in a language's commands.

use super::source::Source;
use crate::base::units::Bytes;
use crate::process::{Command, Limits};
use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// What a runtime holds besides its heap.
const JVM_OVERHEAD_MB: u64 = 48;
const NODE_OVERHEAD_MB: u64 = 56;

pub struct Placeholders {
    values: Vec<(&'static str, OsString)>,
    /// Follow a word that is only `{source}`.
    more_sources: Vec<PathBuf>,
}

impl Placeholders {
    /// Compilers run in the build folder, so their paths are relative.
    pub fn for_compiling(source: &Source, cache: &Path) -> Self {
        let file = if source.in_place {
            source.original.clone()
        } else {
            PathBuf::from(&source.file_name)
        };
        let placeholders =
            Self::new(file, Path::new("."), &source.main_class, cache, Limits::TOOL_MEMORY);
        Self { more_sources: source.more_units.clone(), ..placeholders }
    }

    pub fn for_running(source: &Source, folder: &Path, cache: &Path, memory: Bytes) -> Self {
        Self::new(folder.join(&source.file_name), folder, &source.main_class, cache, memory)
    }

    fn new(source: PathBuf, folder: &Path, class: &str, cache: &Path, memory: Bytes) -> Self {
        let room_beside = |overhead| (memory.as_kb() / 1024).saturating_sub(overhead).max(16);
        let (heap, old_space) = (room_beside(JVM_OVERHEAD_MB), room_beside(NODE_OVERHEAD_MB));
        // A small young generation leaves most of the heap for one large array.
        let young = (heap / 8).min(64);
        // Node holds two or three of these beside its heap, and rounds up to a power of two.
        let semi_space = 1 << (old_space / 12).clamp(1, 16).ilog2();
        let values = vec![
            ("{source}", source.into()),
            ("{exe}", folder.join(format!("main{EXE_SUFFIX}")).into()),
            ("{dir}", folder.into()),
            ("{class}", class.into()),
            ("{cache}", cache.into()),
            ("{heap_mb}", heap.to_string().into()),
            ("{young_mb}", young.to_string().into()),
            ("{old_mb}", old_space.to_string().into()),
            ("{semi_mb}", semi_space.to_string().into()),
        ];
        Self { values, more_sources: Vec::new() }
    }

    pub fn command(
        &self,
        program: OsString,
        words: &[String],
        env: &BTreeMap<String, String>,
    ) -> Command {
        let mut command = Command::new(program);
        for word in words {
            command.args.push(self.fill(word));
            if word == "{source}" {
                command.args.extend(self.more_sources.iter().map(Into::into));
            }
        }
        env.iter().fold(command, |command, (name, value)| command.env(name, self.fill(value)))
    }

    /// One pass, so that braces in a path stay as they are.
    pub fn fill(&self, mut word: &str) -> OsString {
        let mut filled = OsString::new();
        while let Some((at, name, value)) = self
            .values
            .iter()
            .filter_map(|(name, value)| Some((word.find(name)?, name, value)))
            .min()
        {
            filled.extend([word[..at].as_ref(), value.as_os_str()]);
            word = &word[at + name.len()..];
        }
        filled.push(word);
        filled
    }
}
