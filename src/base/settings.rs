//! Reads TOML files, with errors that name the file and the line.

use crate::base::units::Bytes;
use crate::base::{escape, files};
use anyhow::{Result, anyhow, bail};
use serde::{Deserialize, de::DeserializeOwned};
use std::fmt::Display;
use std::path::Path;

const LARGEST: Bytes = Bytes::mb(1);

/// Any small text file that describes something.
pub fn read(path: &Path) -> Result<String> {
    files::read_text(path, LARGEST)
}

pub fn parse<T: DeserializeOwned>(name: impl Display, text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| match error.span() {
        Some(span) => {
            let number = line_at(text, span.start);
            // Escaped, since the cause may be a space that only looks like one.
            let line =
                escape::clip(&escape::line(text.lines().nth(number - 1).unwrap_or_default()), 100);
            let quoted =
                if error.message().contains('\n') { String::new() } else { format!("\n  {line}") };
            anyhow!("{name}, line {number}: {}{quoted}", error.message())
        }
        None => anyhow!("{name}: {}", error.message()),
    })
}

/// Reads the version first, since a later format would fail on some key that means little to the user.
pub fn parse_versioned<T: DeserializeOwned>(
    name: impl Display,
    text: &str,
    newest: u32,
) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u32>,
    }
    match parse::<Versioned>(&name, text)?.version {
        Some(version) if version > newest => {
            bail!("{name} has version {version}, and this ojkit reads up to {newest}; update ojkit")
        }
        Some(0) => bail!("{name}: there is no version 0; write `version = {newest}`"),
        _ => parse(name, text),
    }
}

pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
