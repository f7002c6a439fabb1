//! A pipe that carries bytes both ways. On Windows only a named one can.

use std::fs::File;
use std::io;
use std::os::windows::io::FromRawHandle;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_DUPLEX};
use windows_sys::Win32::System::Pipes::{CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS};

const BUFFER_SIZE: u32 = 4096;

/// Its two ends, each for reading and writing.
pub fn two_way_pipe() -> io::Result<(File, File)> {
    static MADE: AtomicU64 = AtomicU64::new(0);
    let name = format!(r"\\.\pipe\ojkit-{}-{}", std::process::id(), MADE.fetch_add(1, Relaxed));
    let wide_name: Vec<u16> = name.encode_utf16().chain([0]).collect();
    // SAFETY: the name ends in a zero, and a valid handle is new, so nothing else owns it.
    let ours = unsafe {
        let handle = CreateNamedPipeW(
            wide_name.as_ptr(),
            PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE,
            PIPE_REJECT_REMOTE_CLIENTS,
            1,
            BUFFER_SIZE,
            BUFFER_SIZE,
            0,
            std::ptr::null(),
        );
        if handle == INVALID_HANDLE_VALUE {
            return Err(io::Error::last_os_error());
        }
        File::from_raw_handle(handle)
    };
    Ok((ours, File::options().read(true).write(true).open(name)?))
}
