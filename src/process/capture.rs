//! Keeps the two ends of a stream of any length.

use std::collections::VecDeque;

const HEAD: usize = 8 * 1024;
/// Long enough for a runtime's whole crash message, however much the program logged before them.
const TAIL: usize = 16 * 1024;

#[derive(Default)]
pub struct Capture {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    dropped: usize,
}

impl Capture {
    pub fn push(&mut self, bytes: &[u8]) {
        let (head, rest) = bytes.split_at(bytes.len().min(HEAD - self.head.len()));
        self.head.extend(head);
        self.tail.extend(rest);
        let excess = self.tail.len().saturating_sub(TAIL);
        self.tail.drain(..excess);
        self.dropped += excess;
    }

    pub fn finish(mut self) -> Vec<u8> {
        if self.dropped > 0 {
            self.head.extend(format!("\n… {} bytes left out …\n", self.dropped).bytes());
        }
        self.head.extend(self.tail);
        self.head
    }
}
