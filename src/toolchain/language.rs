//! The language table.

use crate::{settings, text, units::Bytes};
use anyhow::{Result, bail};
use serde::{Deserialize, Deserializer};
use std::{collections::BTreeMap, path::Path, sync::Arc, time::Duration};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub family: Family,
    pub extensions: Vec<String>,
    pub compile: Option<Template>,
    pub run: Template,
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    /// In seconds.
    #[serde(default)]
    pub time: Bonus,
    /// In megabytes.
    #[serde(default)]
    pub memory: Bonus,
}

/// Selects what commands alone cannot say: how a source is prepared, and how its errors read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    C,
    Rust,
    Python,
    #[default]
    Other,
}

/// A limit becomes `times × limit + add`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Bonus {
    pub times: f64,
    pub add: f64,
}

impl Default for Bonus {
    fn default() -> Self {
        Self { times: 1.0, add: 0.0 }
    }
}

impl Language {
    pub fn time_limit(&self, base: Duration) -> Duration {
        let seconds = base.as_secs_f64() * self.time.times + self.time.add;
        Duration::from_micros((seconds * 1e6).round() as u64)
    }

    pub fn memory_limit(&self, base: Bytes) -> Bytes {
        Bytes((base.0 as f64 * self.memory.times + self.memory.add * Bytes::mb(1).0 as f64) as u64)
    }
}

/// A command line whose words may hold `{placeholders}`. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Template(pub Vec<String>);

impl<'de> Deserialize<'de> for Template {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        split_command(&String::deserialize(input)?).map(Self).map_err(serde::de::Error::custom)
    }
}

pub fn split_command(line: &str) -> Result<Vec<String>, &'static str> {
    match shlex::split(line) {
        None => Err("the command has a quote that is never closed"),
        Some(words) if words.is_empty() => Err("the command is empty"),
        Some(words) => Ok(words),
    }
}

pub struct Languages(Vec<Arc<Language>>);

impl Languages {
    pub fn built_in() -> Result<Self> {
        #[derive(Deserialize)]
        struct Table {
            languages: indexmap::IndexMap<String, Language>,
        }
        let table: Table =
            settings::parse("the built-in language table", include_str!("languages.toml"))?;
        Ok(Self(
            table
                .languages
                .into_iter()
                .map(|(id, language)| Arc::new(Language { id, ..language }))
                .collect(),
        ))
    }

    pub fn named(&self, id: &str) -> Result<&Arc<Language>> {
        let by_id = self.0.iter().find(|language| language.id.eq_ignore_ascii_case(id));
        if let Some(language) = by_id.or_else(|| self.with_extension(id)) {
            return Ok(language);
        }
        let ids: Vec<_> = self.0.iter().map(|language| language.id.as_str()).collect();
        let guess =
            text::nearest(id, ids.iter().copied()).map(|near| format!(" (did you mean {near}?)"));
        bail!(
            "--lang {id}: no such language{}; there are {}",
            guess.unwrap_or_default(),
            ids.join(", ")
        )
    }

    pub fn of_file(&self, path: &Path) -> Option<&Arc<Language>> {
        self.with_extension(path.extension()?.to_str()?)
    }

    fn with_extension(&self, extension: &str) -> Option<&Arc<Language>> {
        self.0.iter().find(|language| {
            language.extensions.iter().any(|own| own.eq_ignore_ascii_case(extension))
        })
    }
}
