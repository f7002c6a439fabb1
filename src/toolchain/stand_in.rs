//! A `bits/stdc++.h` for Apple's clang, whose library has no such header.

use super::{Family, Tool};
use crate::base::files;
use crate::cache::{Cache, Entry, Key};
use anyhow::Result;
use std::path::Path;

const HEADER: &str = include_str!("stdc++.h");

/// A folder to search last, so that a clang that has GCC's library uses the real header.
pub fn header(cache: &Cache, family: Family, compiler: &Tool) -> Result<Option<Entry>> {
    if family != Family::C || !compiler.is_clang() {
        return Ok(None);
    }
    let write = |folder: &Path| files::write_with_folders(&folder.join("bits/stdc++.h"), HEADER);
    cache.get_or_make(&Key::of("stand-in").with(HEADER), write).map(Some)
}
