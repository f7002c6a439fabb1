//! Pairs inputs with expected outputs, from file names alone.

use super::{Case, Suite};
use anyhow::{Result, bail};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// `files` are relative to `root`.
pub fn pair(root: &Path, mut files: Vec<PathBuf>) -> Result<Suite> {
    files.sort();
    let mut pairs: BTreeMap<String, [Option<PathBuf>; 2]> = BTreeMap::new();
    for file in files {
        let role = match file.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "in" => 0,
            Some(extension) if extension == "out" || extension == "ans" => 1,
            _ => continue,
        };
        let parts: Vec<_> = file
            .with_extension("")
            .iter()
            .map(|part| part.to_string_lossy().into_owned())
            .collect();
        let name = parts.join("/");
        if let Some(other) = pairs.entry(name.clone()).or_default()[role].replace(root.join(&file))
        {
            bail!(
                "case {name} has two candidates, {} and {}; remove one",
                other.display(),
                root.join(file).display()
            );
        }
    }
    let mut suite = Suite::default();
    for (name, [input, expected]) in pairs {
        match input {
            Some(input) => suite.cases.push(Case { name, input, expected }),
            None => suite.warnings.push(text!(
                "case {name} has an expected output but no input",
                "{name} 케이스에 정답 파일만 있고 입력 파일이 없습니다"
            )),
        }
    }
    suite
        .cases
        .sort_by(|a, b| b.is_sample().cmp(&a.is_sample()).then(natord::compare(&a.name, &b.name)));
    Ok(suite)
}
