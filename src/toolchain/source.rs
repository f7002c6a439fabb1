//! A source file, ready for its compiler. The user's own file is only ever read.

use super::{Family, Language};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{fs, time::SystemTime};

pub struct Source {
    /// The user's file, as an absolute path.
    pub original: PathBuf,
    pub text: Vec<u8>,
    /// What the copy is called. A fixed name, as on a judge, cannot shadow a library or be a flag.
    pub file_name: String,
    /// Whether the compiler is given the original, because it finds modules only beside it.
    pub in_place: bool,
    pub read_at: SystemTime,
}

impl Source {
    pub fn read(path: &Path, language: &Language) -> Result<Self> {
        let read_at = SystemTime::now();
        let text = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let extension = language.extensions.first().map_or("txt", String::as_str);
        Ok(Self {
            original: std::path::absolute(path)?,
            text,
            file_name: format!("Main.{extension}"),
            in_place: language.family == Family::Rust,
            read_at,
        })
    }

    pub fn folder(&self) -> &Path {
        self.original.parent().unwrap_or(&self.original)
    }

    pub fn original_name(&self) -> String {
        self.original.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Puts the user's file name in place of that of its copy in `folder`.
    pub fn restore_name(&self, message: &str, folder: &Path) -> String {
        let in_folder = folder.join(&self.file_name);
        let short = message.replace(&*in_folder.to_string_lossy(), &self.file_name);
        if self.in_place { short } else { short.replace(&self.file_name, &self.original_name()) }
    }
}
