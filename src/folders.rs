//! Where ojkit keeps things: the user's lasting folders, and one scratch folder per invocation.

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use std::env;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// Each is `None` on a machine with no home folder, where judging goes on without them.
pub struct Home {
    pub cache: Option<PathBuf>,
    pub config: Option<PathBuf>,
    pub history: Option<PathBuf>,
}

impl Home {
    pub fn find() -> Self {
        let chosen = env::var_os("OJKIT_HOME").and_then(|path| std::path::absolute(path).ok());
        let platform = etcetera::choose_base_strategy().ok();
        let folder = |inside_chosen: &str, usual: Option<PathBuf>| match &chosen {
            Some(root) => Some(root.join(inside_chosen)),
            None => usual.map(|folder| folder.join("ojkit")),
        };
        Self {
            cache: folder("cache", platform.as_ref().map(BaseStrategy::cache_dir)),
            history: folder("", platform.as_ref().map(BaseStrategy::data_dir))
                .map(|folder| folder.join("history.jsonl")),
            config: folder("", platform.as_ref().map(BaseStrategy::config_dir))
                .map(|folder| folder.join("config.toml")),
        }
    }
}

/// Holds every temporary file, and goes away with all of them when dropped.
pub struct Scratch {
    root: TempDir,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let parent = env::temp_dir();
        let root =
            tempfile::Builder::new().prefix("ojkit-").tempdir_in(&parent).with_context(|| {
                format!(
                    "cannot make a scratch folder in {}; set TMPDIR to a writable folder",
                    parent.display()
                )
            })?;
        Ok(Self { root })
    }

    pub fn path(&self) -> &Path {
        self.root.path()
    }

    pub fn folder(&self, purpose: &str) -> Result<TempDir> {
        let made = tempfile::Builder::new().prefix(&format!("{purpose}-")).tempdir_in(self.path());
        made.with_context(|| format!("cannot make a folder in {}", self.path().display()))
    }
}
