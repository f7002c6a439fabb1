//! Whether a folder can hold the cache.

use super::{DRAFTS, ENTRIES, NOTES};
use crate::base::scratch;
use crate::base::units::Bytes;
use std::path::Path;
use std::{fs, io};

/// Enough for a precompiled header, a program and a problem's largest outputs.
const ROOM_FOR_A_JOB: Bytes = Bytes::mb(256);

/// Makes the cache's folders. Fails if files cannot be made in them.
pub fn prepare(root: &Path) -> io::Result<()> {
    [ENTRIES, NOTES, DRAFTS].iter().try_for_each(|part| fs::create_dir_all(root.join(part)))?;
    scratch::clear_stale(&root.join(DRAFTS));
    tempfile::tempfile_in(root.join(DRAFTS)).map(drop)
}

/// Whether the prepared folder `root` has a lack that the existing folder `other` does not.
pub fn is_worse(root: &Path, other: &Path) -> bool {
    let drafts = root.join(DRAFTS);
    let is_cramped = match (free_space(root), free_space(other)) {
        // Twice as much, so that two looks at one busy disk do not differ.
        (Some(here), Some(there)) => here < ROOM_FOR_A_JOB && 2 * here.0 < there.0,
        _ => false,
    };
    is_cramped || scratch::is_full(&drafts) || (!runs_programs(&drafts) && runs_programs(other))
}

#[cfg(unix)]
fn free_space(folder: &Path) -> Option<Bytes> {
    // Some shared folders give no size at all.
    let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    Some(Bytes(disk.f_bavail.saturating_mul(disk.f_frsize)))
}

#[cfg(windows)]
fn free_space(folder: &Path) -> Option<Bytes> {
    use std::os::windows::ffi::OsStrExt;
    use std::ptr::null_mut;
    use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;
    let name: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut free = 0;
    // SAFETY: the name ends in null, and the two figures that are not wanted may be null.
    let is_known = unsafe { GetDiskFreeSpaceExW(name.as_ptr(), &mut free, null_mut(), null_mut()) };
    (is_known != 0).then_some(Bytes(free))
}

/// False on a disk that is mounted `noexec`.
#[cfg(unix)]
fn runs_programs(folder: &Path) -> bool {
    let executable = std::os::unix::fs::PermissionsExt::from_mode(0o700);
    let probe = tempfile::Builder::new().permissions(executable).tempfile_in(folder);
    probe.is_ok_and(|file| rustix::fs::access(file.path(), rustix::fs::Access::EXEC_OK).is_ok())
}

#[cfg(windows)]
fn runs_programs(_: &Path) -> bool {
    true
}
