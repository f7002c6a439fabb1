//! A position in a stream, with a bounded view of the bytes around it.

use std::io::{self, ErrorKind, Read};

/// How far back and ahead a cursor can see. It is also the longest token read as a number.
pub const REACH: usize = 4096;
const FIRST_CHUNK: usize = 512;
const LARGEST_CHUNK: usize = 128 * 1024;

pub struct Cursor<'a> {
    reader: &'a mut dyn Read,
    buffer: Vec<u8>,
    at: usize,
    filled: usize,
    ended: bool,
    /// Where the buffer's first byte is in the stream.
    start: Position,
}

/// Counted from zero; a column counts characters.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub offset: u64,
    pub line: u64,
    pub column: u64,
}

impl Position {
    fn after(self, bytes: &[u8]) -> Self {
        let characters =
            |bytes: &[u8]| bytes.iter().filter(|&&byte| !is_continuation(byte)).count() as u64;
        Self {
            offset: self.offset + bytes.len() as u64,
            line: self.line + memchr::memchr_iter(b'\n', bytes).count() as u64,
            column: match memchr::memrchr(b'\n', bytes) {
                Some(newline) => characters(&bytes[newline + 1..]),
                None => self.column + characters(bytes),
            },
        }
    }
}

/// The bytes on both sides of a position.
pub struct View<'a> {
    pub position: Position,
    pub before: &'a [u8],
    pub after: &'a [u8],
}

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

impl<'a> Cursor<'a> {
    pub fn new(reader: &'a mut dyn Read) -> Self {
        Self {
            reader,
            buffer: Vec::new(),
            at: 0,
            filled: 0,
            ended: false,
            start: Position::default(),
        }
    }

    pub fn offset(&self) -> u64 {
        self.start.offset + self.at as u64
    }

    /// Some of the bytes ahead; none only at the end.
    #[inline]
    pub fn ahead(&mut self) -> io::Result<&[u8]> {
        if self.at == self.filled {
            self.look_ahead(1)?;
        }
        Ok(&self.buffer[self.at..self.filled])
    }

    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.ahead()?.first().copied())
    }

    #[inline]
    pub fn advance(&mut self, count: usize) {
        self.at += count;
    }

    /// Moves past the bytes that `skipped` accepts, and returns the next one.
    #[inline]
    pub fn skip(&mut self, skipped: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            match self.peek()? {
                Some(byte) if skipped(byte) => self.at += 1,
                other => return Ok(other),
            }
        }
    }

    /// Whether the cursor is outside a token, or at one of its ends.
    #[inline]
    pub fn between_tokens(&mut self) -> io::Result<bool> {
        Ok(self.peek()?.is_none_or(is_space) || self.at == 0 || is_space(self.buffer[self.at - 1]))
    }

    /// The token that the cursor is in or at an end of, unless it is longer than `REACH`.
    pub fn token(&mut self) -> io::Result<Option<&[u8]>> {
        self.look_ahead(REACH + 1)?;
        let length = |bytes: &mut dyn Iterator<Item = &u8>| {
            bytes.take(REACH + 1).take_while(|&&byte| !is_space(byte)).count()
        };
        let behind = length(&mut self.buffer[..self.at].iter().rev());
        let ahead = length(&mut self.buffer[self.at..self.filled].iter());
        Ok((behind + ahead <= REACH).then(|| &self.buffer[self.at - behind..self.at + ahead]))
    }

    /// The surroundings of an earlier offset, or of the earliest that is still in reach.
    pub fn view(&mut self, offset: u64) -> io::Result<View<'_>> {
        self.look_ahead(REACH)?;
        let split = offset.saturating_sub(self.start.offset) as usize;
        let (before, after) = self.buffer[..self.filled].split_at(split);
        Ok(View { position: self.start.after(before), before, after })
    }

    fn look_ahead(&mut self, wanted: usize) -> io::Result<()> {
        while self.filled - self.at < wanted && !self.ended {
            if self.filled == self.buffer.len() {
                self.make_room();
            }
            match self.reader.read(&mut self.buffer[self.filled..]) {
                Ok(0) => self.ended = true,
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The buffer starts small because most outputs are a few bytes.
    fn make_room(&mut self) {
        if self.buffer.len() < LARGEST_CHUNK {
            self.buffer.resize((self.buffer.len() * 4).max(FIRST_CHUNK), 0);
            return;
        }
        let dropped = self.at - REACH - 1;
        self.start = self.start.after(&self.buffer[..dropped]);
        self.buffer.copy_within(dropped..self.filled, 0);
        self.at -= dropped;
        self.filled -= dropped;
    }
}
