//! Passes on what a solution and an interactor say to each other, and keeps the last lines.

use crate::base::cancel::Cancel;
use crate::base::units::Bytes;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{Read, Write};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

const LINES_KEPT: usize = 10;
const LINE_BYTES_KEPT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub speaker: Speaker,
    /// The start of it.
    pub bytes: Vec<u8>,
    has_ended: bool,
}

pub struct Transcript {
    lines: Mutex<VecDeque<Line>>,
    solution_bytes: AtomicU64,
    output_limit: Bytes,
    /// Ends the solution once it has printed more than that.
    stop_solution: Cancel,
}

impl Transcript {
    pub fn new(output_limit: Bytes, stop_solution: Cancel) -> Self {
        Self { lines: Mutex::default(), solution_bytes: 0.into(), output_limit, stop_solution }
    }

    /// Reads to the end even if the listener has gone, so that nobody dies of a closed pipe.
    /// Returns `to`, whose closing is the listener's end of input.
    pub fn relay(&self, speaker: Speaker, mut from: File, mut to: File) -> File {
        let mut buffer = [0; 16 * 1024];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            self.record(speaker, &buffer[..count]);
            let _ = to.write_all(&buffer[..count]);
        }
        to
    }

    fn record(&self, speaker: Speaker, bytes: &[u8]) {
        if speaker == Speaker::Solution {
            self.solution_bytes.fetch_add(bytes.len() as u64, Relaxed);
            if self.printed_by_solution() > self.output_limit {
                self.stop_solution.cancel();
            }
        }
        let recent = memchr::memrchr_iter(b'\n', bytes).nth(LINES_KEPT).unwrap_or(0);
        let mut lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        for piece in bytes[recent..].split_inclusive(|&byte| byte == b'\n') {
            let unfinished = lines.pop_back_if(|line| line.speaker == speaker && !line.has_ended);
            let mut kept = unfinished.map(|line| line.bytes).unwrap_or_default();
            kept.extend(piece.iter().take(LINE_BYTES_KEPT - kept.len()));
            lines.push_back(Line { speaker, bytes: kept, has_ended: piece.ends_with(b"\n") });
            if lines.len() > LINES_KEPT {
                lines.pop_front();
            }
        }
    }

    pub fn printed_by_solution(&self) -> Bytes {
        Bytes(self.solution_bytes.load(Relaxed))
    }

    pub fn finish(self) -> Vec<Line> {
        self.lines.into_inner().unwrap_or_else(PoisonError::into_inner).into()
    }
}
