//! Some programs get their arguments in the system's code page, with `?` for each letter it lacks.

use std::os::windows::ffi::OsStrExt;
use std::path::Path;
use std::ptr;
use windows_sys::Win32::Globalization::{CP_ACP, WC_NO_BEST_FIT_CHARS, WideCharToMultiByte};

pub fn fits_code_page(path: &Path) -> bool {
    let letters: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut lost_some = 0;
    // SAFETY: `letters` ends in a zero, and with no room for output only `lost_some` is written.
    let length = unsafe {
        WideCharToMultiByte(
            CP_ACP,
            WC_NO_BEST_FIT_CHARS,
            letters.as_ptr(),
            -1,
            ptr::null_mut(),
            0,
            ptr::null(),
            &mut lost_some,
        )
    };
    // The question is refused where the code page is UTF-8, which has every letter.
    length == 0 || lost_some == 0
}
