//! The precompiled `bits/stdc++.h`, whose parsing is most of the time that g++ takes.
//!
//! It lies in a folder put first on the include path. GCC uses it only where it is valid, and
//! otherwise reads the header beside it, which forwards to the real one.

use super::tool::Tool;
use crate::base::files;
use crate::cache::Key;
use anyhow::Result;
use std::path::Path;

const NAME: &str = "bits/stdc++.h";
pub const FORWARDER: &str = "#include_next <bits/stdc++.h>\n";
/// For Apple's clang, whose library has no such header.
pub const STAND_IN: &str = include_str!("stdc++.h");

/// Only comments may come first: a pragma or a macro can change what the header means.
pub fn applies(source: &[u8], compiler: &Tool) -> bool {
    let source = String::from_utf8_lossy(source);
    let mut rest = source.trim_start();
    loop {
        let skipped = if let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/")
        } else if rest.starts_with("//") {
            rest.split_once('\n')
        } else {
            let directive =
                rest.strip_prefix('#').and_then(|rest| rest.trim_start().strip_prefix("include"));
            match directive.and_then(|rest| rest.trim_start().strip_prefix('<')?.split_once('>')) {
                Some((NAME, _)) => return !compiler.is_clang(),
                _ => None,
            }
        };
        let Some((_, after)) = skipped else { return false };
        rest = after.trim_start();
    }
}

/// Of the note that this compiler fails with a precompiled header, and works without.
pub fn crash_key(compiler: &Tool) -> Key {
    Key::of("crashes on a header").with(compiler.identity())
}

pub fn write(folder: &Path, contents: &str) -> Result<()> {
    files::write_with_folders(&folder.join(NAME), contents)
}

/// Turns the words that compile a program into those that compile the header the same way.
pub fn arguments(words: &[String]) -> Vec<String> {
    let is_for_linking = |word: &str| {
        word == "-o"
            || word.contains('{')
            || ["-l", "-Wl,"].iter().any(|flag| word.starts_with(flag))
    };
    let flags = words.iter().filter(|word| !is_for_linking(word)).map(String::as_str);
    flags
        .chain(["-x", "c++-header", NAME, "-o", &format!("{NAME}.gch")])
        .map(String::from)
        .collect()
}
