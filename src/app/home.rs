//! Where ojkit keeps what lasts.

use etcetera::BaseStrategy;
use std::env;
use std::path::PathBuf;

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
