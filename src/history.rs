//! The user's judgements, one JSON object a line. Lines are only ever appended.

use crate::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::{path::Path, time::SystemTime};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Record {
    version: u32,
    /// Seconds since 1970.
    time: u64,
    problem: String,
    /// Set for a problem outside any kit, whose name alone may be another's.
    folder: Option<String>,
    solution: String,
    language: Option<String>,
    verdict: Verdict,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    #[default]
    New,
    Tried,
    Solved,
}

#[derive(Default)]
pub struct History {
    standings: HashMap<String, Standing>,
    /// The numbers of the lines that could not be read.
    pub damaged: Vec<usize>,
}

impl Record {
    pub fn now(
        problem: &str,
        folder: Option<&Path>,
        solution: &str,
        language: Option<&str>,
        verdict: Verdict,
    ) -> Self {
        Self {
            version: VERSION,
            time: SystemTime::UNIX_EPOCH.elapsed().map_or(0, |age| age.as_secs()),
            problem: problem.to_owned(),
            folder: folder.map(|folder| folder.to_string_lossy().into_owned()),
            solution: solution.to_owned(),
            language: language.map(str::to_owned),
            verdict,
        }
    }
}

impl History {
    pub fn read(path: &Path) -> io::Result<Self> {
        let bytes = if path.is_file() { fs::read(path)? } else { Vec::new() };
        let mut history = Self::default();
        let lines = bytes
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(&bytes)
            .split(|&byte| byte == b'\n');
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.trim_ascii().is_empty()) {
            match serde_json::from_slice::<Record>(line) {
                Ok(Record { version: VERSION, folder: Some(_), .. }) => {}
                Ok(Record { version: VERSION, problem, verdict, .. }) => {
                    let standing = history.standings.entry(problem).or_default();
                    *standing = (*standing).max(if verdict == Verdict::Ac {
                        Standing::Solved
                    } else {
                        Standing::Tried
                    });
                }
                _ => history.damaged.push(number),
            }
        }
        Ok(history)
    }

    pub fn standing(&self, slug: &str) -> Standing {
        self.standings.get(slug).copied().unwrap_or_default()
    }
}

pub fn append(path: &Path, records: &[Record]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    // One write to a file opened for appending does not mix with another's, so this needs no lock.
    let mut lines = Vec::new();
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    // A line that a kill cut short must not swallow the next.
    lines.extend((last != [b'\n']).then_some(b'\n'));
    for record in records {
        serde_json::to_writer(&mut lines, record)?;
        lines.push(b'\n');
    }
    file.write_all(&lines)
}
