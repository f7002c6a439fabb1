//! File operations that need care: reading one whole, changing one that is open, telling what is there.

use crate::base::encoding;
use crate::base::error::Context;
use crate::base::text::{self, Text};
use crate::base::units::Bytes;
use anyhow::Result;
use sha2::{Digest, Sha256};
use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

pub fn cannot_read(path: &Path) -> Text {
    let path = path.display();
    text!("cannot read {path}", "{path}을(를) 읽을 수 없습니다")
}

pub fn cannot_write(path: &Path) -> Text {
    let path = path.display();
    text!("cannot write {path}", "{path}에 쓸 수 없습니다")
}

pub fn remove(path: &Path) -> Result<()> {
    let shown = path.display();
    fs::remove_file(path)
        .context(|| text!("cannot remove {shown}", "{shown}을(를) 지울 수 없습니다"))
}

pub fn cannot_open(path: &Path) -> Text {
    let path = path.display();
    text!("cannot open {path}", "{path}을(를) 열 수 없습니다")
}

pub fn cannot_make(path: &Path) -> Text {
    let path = path.display();
    text!("cannot make {path}", "{path}을(를) 만들 수 없습니다")
}

pub fn not_regular(path: &Path) -> Text {
    let path = path.display();
    text!("{path} is not a regular file", "{path}은(는) 일반 파일이 아닙니다")
}

/// The last part of a path; empty if it has none.
pub fn name_of(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// Never waits on a pipe or fills memory.
pub fn read(path: &Path, most: Bytes) -> Result<Vec<u8>> {
    let file = fs::metadata(path).context(|| cannot_read(path))?;
    if !file.is_file() {
        return Err(not_regular(path).into());
    }
    if file.len() > most.0 {
        let shown = path.display();
        fail!(
            "{shown} is larger than {most}, the most that such a file may be",
            "{shown}이(가) 너무 큽니다. 이런 파일은 {most}까지만 읽습니다"
        );
    }
    fs::read(path).context(|| cannot_read(path))
}

/// As UTF-8 with LF, however it was saved.
pub fn read_text(path: &Path, most: Bytes) -> Result<String> {
    Ok(text::with_plain_line_ends(&encoding::decode(&read(path, most)?)))
}

/// A file for the user, written in full beside its place. Dropping it leaves nothing behind, so
/// several can be made ready before any of them is put in place.
pub struct Draft {
    written: tempfile::TempPath,
    place: PathBuf,
}

impl Draft {
    pub fn new(place: &Path, contents: impl AsRef<[u8]>) -> io::Result<Self> {
        // A link stays a link: the file that it points to is the one to replace.
        let place = dunce::canonicalize(place).unwrap_or_else(|_| place.to_owned());
        // Made as any new file would be, not private as a temporary one is.
        let (mut file, written) = tempfile::Builder::new()
            .make_in(place.parent().unwrap_or(&place), |path| fs::File::create_new(path))?
            .into_parts();
        file.write_all(contents.as_ref())?;
        // A network disk may say only now that it is full.
        file.sync_data()?;
        Ok(Self { written, place })
    }

    /// Takes the place of any file that is there.
    pub fn replace(mut self) -> io::Result<()> {
        if let Ok(old) = fs::metadata(&self.place) {
            // Some disks keep no permissions.
            let _ = fs::set_permissions(&self.written, old.permissions());
        }
        once_released(|| fs::rename(&self.written, &self.place))?;
        self.written.disable_cleanup(true);
        Ok(())
    }

    /// Fails with `AlreadyExists` if the name is taken.
    pub fn create(self) -> io::Result<()> {
        // Claims the name first: USB sticks and shared folders have no rename that refuses to replace.
        let place = self.place.clone();
        fs::File::create_new(&place)?;
        self.replace().inspect_err(|_| drop(fs::remove_file(place)))
    }
}

/// For scratch folders and the cache; a user's file is a [`Draft`] first.
/// Makes the folders on the way, and replaces a file that is there.
pub fn write_with_folders(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    make_folders_for(path).and_then(|()| fs::write(path, contents)).context(|| cannot_write(path))
}

pub fn make_folders_for(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Windows will not move or remove what is open, and a virus scanner opens every new file for a
/// moment. So there, a change that fails is tried again for about a second.
pub fn once_released(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    let retries = if cfg!(windows) { 10 } else { 0 };
    for attempt in 0..retries {
        if change().is_ok() {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(1 << attempt));
    }
    change()
}

/// In no order. A folder that cannot be read has none.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where a path that was typed in the folder `here` leads, without its `.` parts.
pub fn absolute(here: &Path, typed: &Path) -> io::Result<PathBuf> {
    std::path::absolute(here.join(typed))
}

/// The environment belongs to the process, so a path in it starts at the process's folder and no job's.
pub fn absolute_from_environment(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

/// Calls `open` with a path that was typed in the folder `here`. An error shows it as it was typed.
pub fn open_typed<T>(
    here: &Path,
    typed: &Path,
    open: impl FnOnce(&Path) -> Result<T>,
) -> Result<T> {
    let real = here.join(typed);
    open(&real).map_err(|error| {
        let shown = shown_as(&Text::from(&error), &real, typed);
        error.context(shown)
    })
}

/// The message, with the path that the user knows in place of the one that was opened.
pub fn shown_as(message: &Text, real: &Path, known: &Path) -> Text {
    let (real, known) = (real.to_string_lossy(), known.to_string_lossy());
    Text { en: message.en.replace(&*real, &known), ko: message.ko.replace(&*real, &known) }
}

/// `9663/../1000` is no longer in `9663`.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |text, byte| text + &format!("{byte:02x}"))
}

/// Changes whenever the file does; empty for a file that is not there.
pub fn stamp(path: &Path) -> String {
    let describe = |file: fs::Metadata| {
        format!("{} {:?} {:?}", file.len(), file.modified().ok(), file.permissions())
    };
    fs::metadata(path).map(describe).unwrap_or_default()
}

/// What editors, archivers and systems leave behind.
pub fn is_litter(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with('.')
        || ["~", "#", ".swp", ".bak", ".orig", ".tmp", ":Zone.Identifier"]
            .iter()
            .any(|end| name.ends_with(end))
        || ["__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini"].contains(&&*name)
}

/// In hexadecimal, as `sha256sum` gives it.
pub fn sha256(path: &Path) -> Result<String> {
    let hashed = || -> io::Result<_> {
        let (mut file, mut hash, mut chunk) =
            (fs::File::open(path)?, Sha256::new(), vec![0; 64 * 1024]);
        while let count @ 1.. = file.read(&mut chunk)? {
            hash.update(&chunk[..count]);
        }
        Ok(hex(&hash.finalize()))
    };
    hashed().context(|| cannot_read(path))
}
