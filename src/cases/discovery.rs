//! Walks folders for case files.

use super::{Suite, pairing};
use crate::base::cancel::Cancel;
use crate::base::error::Explain;
use crate::base::files::is_litter;
use anyhow::Result;
use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const MOST_CASES: usize = 100_000;
const MOST_ENTRIES: usize = 400_000;
const DEEPEST: usize = 64;

/// Where people keep cases near a solution.
const USUAL_FOLDERS: [&str; 7] = ["test", "tests", "cases", "in", "out", "input", "output"];

/// Finds the cases at any depth below `folder`. Finding none is an error.
pub fn discover(folder: &Path, cancel: &Cancel) -> Result<Suite> {
    discover_only(folder, cancel, |_| true)
}

/// Looks only at the files and folders that `wanted` accepts, by their path below `folder`.
pub fn discover_only(
    folder: &Path,
    cancel: &Cancel,
    wanted: impl Fn(&Path) -> bool,
) -> Result<Suite> {
    let shown = folder.display();
    if !fs::metadata(folder)
        .explain(|| {
            text!(
                "cannot open the cases folder {shown}",
                "케이스 폴더 {shown}을(를) 열 수 없습니다"
            )
        })?
        .is_dir()
    {
        fail!(
            "{shown} is a file; cases are given as the folder that holds them",
            "{shown}은(는) 파일입니다. 케이스가 들어 있는 폴더를 지정하세요"
        );
    }
    let suite = gather(folder, cancel, |entry| wanted(entry.relative_path()))?;
    if suite.cases.is_empty() {
        fail!(
            "no cases in {shown}; save each as a pair of files, such as 1.in and 1.out",
            "{shown}에 케이스가 없습니다. 1.in과 1.out처럼 짝을 지어 저장하세요"
        );
    }
    Ok(suite)
}

/// The cases in `folder` itself and in its usual sub-folders, apart from those below `except`.
pub fn discover_beside(folder: &Path, except: Option<&Path>, cancel: &Cancel) -> Result<Suite> {
    gather(folder, cancel, |entry| {
        let is_usual = || {
            USUAL_FOLDERS.iter().any(|name| entry.file_name().eq_ignore_ascii_case(name))
                && Some(entry.path()) != except
        };
        entry.depth() > 1 || !entry.file_type().is_dir() || is_usual()
    })
}

/// The cases beside a solution, with the folder that holds them all.
/// `None` unless one has an expected output: a lone `input.txt` is only someone's scratch file.
pub fn discover_nearby(folder: &Path, cancel: &Cancel) -> Result<Option<(PathBuf, Suite)>> {
    let suite = discover_beside(folder, None, cancel)?;
    if suite.cases.iter().all(|case| case.expected.is_none()) {
        return Ok(None);
    }
    let holds_all =
        |name: &&str| suite.cases.iter().all(|case| case.name.starts_with(&format!("{name}/")));
    Ok(Some(match USUAL_FOLDERS.into_iter().find(holds_all).map(|name| folder.join(name)) {
        Some(inner) => (inner.clone(), discover(&inner, cancel)?),
        None => (folder.to_owned(), suite),
    }))
}

fn gather(folder: &Path, cancel: &Cancel, wanted: impl Fn(&DirEntry) -> bool) -> Result<Suite> {
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    let (mut files, mut special) = (Vec::new(), Vec::new());
    let shown = folder.display();
    for (count, entry) in
        walk.filter_entry(|entry| !is_litter(entry.path()) && wanted(entry)).enumerate()
    {
        if count >= MOST_ENTRIES {
            fail!(
                "{shown} holds more than {MOST_ENTRIES} files; name the folder of the cases alone",
                "{shown}에 파일이 {MOST_ENTRIES}개보다 많습니다. 케이스만 들어 있는 폴더를 지정하세요"
            );
        }
        cancel.check()?;
        match entry {
            Ok(entry) if entry.depth() > DEEPEST => {
                fail!(
                    "{shown} has folders more than {DEEPEST} deep",
                    "{shown}의 하위 폴더가 {DEEPEST}단계보다 깊습니다"
                )
            }
            Ok(entry) if entry.file_type().is_dir() || is_compiled_program(&entry) => {}
            Ok(entry) => {
                if !entry.file_type().is_file() {
                    special.push(entry.relative_path().to_owned());
                }
                files.push(entry.relative_path().to_owned());
            }
            Err(error) if error.loop_ancestor().is_some() => {}
            // A broken link may be a case, which must then be reported and not passed over.
            Err(error) => match error.path().filter(|path| path.is_symlink() && !path.exists()) {
                Some(link) if is_litter(link) => {}
                Some(link) => files.extend(link.strip_prefix(folder).map(Path::to_owned)),
                None if error
                    .io_error()
                    .is_some_and(|error| error.kind() == ErrorKind::NotFound) => {}
                None => {
                    // This keeps the error's kind, by which it is translated.
                    return Err(io::Error::from(error)).explain(|| {
                        text!(
                            "cannot read the cases in {shown}",
                            "{shown}의 케이스를 읽을 수 없습니다"
                        )
                    });
                }
            },
        }
    }
    let root = std::path::absolute(folder)?;
    let suite = pairing::pair(&root, files)?;
    if suite.cases.len() > MOST_CASES {
        fail!(
            "{shown} holds more than {MOST_CASES} cases; judge them in parts",
            "{shown}에 케이스가 {MOST_CASES}개보다 많습니다. 나누어서 채점하세요"
        );
    }
    let is_in_a_case = |file: &PathBuf| {
        suite.cases.iter().any(|case| case.input == *file || case.expected.as_ref() == Some(file))
    };
    // Opening one could wait for ever.
    if let Some(file) = special.iter().map(|file| root.join(file)).find(is_in_a_case) {
        let file = file.display();
        fail!(
            "{file} is a pipe or a device; a case must be a regular file",
            "{file}은(는) 파이프나 장치입니다. 케이스는 일반 파일이어야 합니다"
        );
    }
    Ok(suite)
}

/// What compilers call their output is no answer to `a.in`.
fn is_compiled_program(entry: &DirEntry) -> bool {
    let mut magic = [0; 4];
    entry.file_name() == "a.out"
        && entry.file_type().is_file()
        && fs::File::open(entry.path()).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
        && [b"\x7fELF", b"\xcf\xfa\xed\xfe"].contains(&&magic)
}
