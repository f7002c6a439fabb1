//! Programs get no terminal of their own here: a pseudo-console would rewrite what they print.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

pub struct Terminal {
    pub own_end: File,
    pub program_end: File,
    pub path: PathBuf,
}

impl Terminal {
    /// Ctrl-Z.
    pub const END_OF_INPUT: u8 = 26;

    pub fn open() -> Option<Self> {
        None
    }

    pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        (&self.own_end).read(buffer)
    }
}
