//! Reads the exception or panic that a dying program left on stderr.

use std::fmt;

#[derive(Debug, PartialEq)]
pub struct LastWords<'a> {
    /// Such as `IndexError: list index out of range`.
    pub what: &'a str,
    /// Such as `a.py` and `3`.
    pub place: Option<(&'a str, &'a str)>,
}

impl<'a> LastWords<'a> {
    /// The runtimes' formats are distinct, so this also works where the language is not known.
    pub fn find(stderr: &'a str) -> Option<Self> {
        [python, rust, c_family].iter().find_map(|read| read(stderr))
    }

    pub fn is_out_of_memory(&self) -> bool {
        let signs = ["MemoryError", "std::bad_alloc", "memory allocation of"];
        signs.iter().any(|sign| self.what.starts_with(sign))
    }

    pub fn is_stack_overflow(&self) -> bool {
        ["RecursionError", "stack overflow"].iter().any(|sign| self.what.starts_with(sign))
    }
}

impl fmt::Display for LastWords<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", crate::escape::clip(self.what, 160))?;
        self.place.map_or(Ok(()), |(file, line)| write!(out, " ({file}:{line})"))
    }
}

fn after_last<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    text.rsplit_once(mark).map(|(_, rest)| rest)
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default().trim()
}

/// Reads `FILE:LINE` or `FILE:LINE:COLUMN`, and drops the file's folder.
fn place(text: &str) -> Option<(&str, &str)> {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let (file, last) = text.rsplit_once(':').filter(|(_, last)| is_number(last))?;
    let (file, line) =
        file.rsplit_once(':').filter(|(_, line)| is_number(line)).unwrap_or((file, last));
    Some((file.rsplit(['/', '\\']).next()?, line))
}

fn python(stderr: &str) -> Option<LastWords<'_>> {
    // Only the last frames are sure to be there: a long traceback loses its middle.
    let what =
        after_last(stderr, "  File \"")?.lines().skip(1).find(|line| !line.starts_with(' '))?;
    let frames = || {
        stderr.lines().rev().filter_map(|line| {
            let (file, rest) = line.strip_prefix("  File \"")?.split_once("\", line ")?;
            Some((file, rest.split(',').next()?))
        })
    };
    // The user's own file is the one without a folder; the others are libraries.
    let own = frames().find(|(file, _)| !file.contains(['/', '\\', '<']));
    Some(LastWords { what, place: own.or_else(|| frames().next()) })
}

fn rust(stderr: &str) -> Option<LastWords<'_>> {
    if stderr.contains("has overflowed its stack") {
        return Some(LastWords { what: "stack overflow", place: None });
    }
    if let Some(at) = stderr.rfind("memory allocation of ") {
        return Some(LastWords { what: first_line(&stderr[at..]), place: None });
    }
    // The first panic is the cause; a thread's is followed by that of whoever joins it.
    let (location, message) = stderr.split_once(" panicked at ")?.1.split_once(":\n")?;
    Some(LastWords { what: first_line(message), place: place(location) })
}

fn c_family(stderr: &str) -> Option<LastWords<'_>> {
    let thrown = after_last(stderr, "after throwing an instance of '")
        .and_then(|rest| rest.split('\'').next());
    if let Some(what) =
        thrown.or_else(|| after_last(stderr, "uncaught exception of type ").map(first_line))
    {
        return Some(LastWords { what, place: None });
    }
    let last = stderr.lines().next_back()?;
    if let Some(at) = last.find("Assertion ") {
        return Some(LastWords {
            what: &last[at..],
            place: last[..at].split(": ").find_map(place),
        });
    }
    let damaged = ["*** ", "free()", "malloc()", "double free", "corrupted ", "munmap_chunk()"];
    damaged
        .iter()
        .any(|sign| last.starts_with(sign))
        .then_some(LastWords { what: last, place: None })
}
