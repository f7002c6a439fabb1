//! Starts children as `vfork` does: no page tables are copied, and the helper waits for the exec.
//!
//! Until then the child runs in the helper's memory, and the kernel takes that memory's peak size as
//! the start of the child's own. So the helper gives back the pages that it does not need.

use libc::{c_int, c_void, pid_t};
use rustix::process::{Signal, WaitOptions};
use std::cell::Cell;
use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;
use std::time::{Duration, Instant};

/// Shedding costs some page faults, which are too many for each of a series of tiny runs.
const SHED_INTERVAL: Duration = Duration::from_millis(50);
/// The width and hint of the stripes laid before the first child, and of those added for the second.
/// Wide ones are quicker to lay, and little code has run again when the first child starts.
const STRIPES: [(usize, c_int); 2] =
    [(32 * 1024, libc::MADV_SEQUENTIAL), (16 * 1024, libc::MADV_RANDOM)];

pub struct Forker {
    stack: Vec<u128>,
    /// Writing 5 to it resets this process's peak size.
    clear_refs: Option<File>,
    segments: Vec<Range<usize>>,
    stripes_to_lay: std::slice::Iter<'static, (usize, c_int)>,
    shed_at: Option<Instant>,
}

struct Task<'a> {
    exec: &'a dyn Fn() -> io::Result<()>,
    error: Cell<Option<io::Error>>,
}

impl Forker {
    pub fn new() -> Self {
        let clear_refs = File::options().write(true).open("/proc/self/clear_refs").ok();
        let segments = read_only_segments();
        let stripes_to_lay = STRIPES.iter();
        Self {
            stack: Vec::with_capacity(4096),
            clear_refs,
            segments,
            stripes_to_lay,
            shed_at: None,
        }
    }

    /// `exec` runs in the child, and returns only if it fails.
    pub fn fork(&mut self, exec: &dyn Fn() -> io::Result<()>) -> io::Result<pid_t> {
        extern "C" fn child(task: *mut c_void) -> c_int {
            // SAFETY: the parent is suspended, so the task it passed is alive and unshared.
            let task = unsafe { &*task.cast::<Task>() };
            // A last resort for a helper that is itself killed.
            let _ = rustix::process::set_parent_process_death_signal(Some(Signal::KILL));
            task.error.set((task.exec)().err());
            127
        }

        if let Some(&(width, hint)) = self.stripes_to_lay.next() {
            self.segments.iter().for_each(|segment| stripe(segment, width, hint));
            self.shed_at = None;
        }
        if self.shed_at.is_none_or(|at| at.elapsed() > SHED_INTERVAL) {
            self.shed_at = Some(Instant::now());
            self.shed();
        }
        let task = Task { exec, error: Cell::new(None) };
        let top = self.stack.spare_capacity_mut().as_mut_ptr_range().end;
        let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
        // SAFETY: the child has an aligned stack of its own, and the helper has no other thread.
        let pid =
            unsafe { libc::clone(child, top.cast(), flags, (&raw const task).cast_mut().cast()) };
        if pid < 0 {
            return Err(io::Error::last_os_error());
        }
        let Some(error) = task.error.take() else { return Ok(pid) };
        let _ = rustix::io::retry_on_intr(|| rustix::process::wait(WaitOptions::empty()));
        Err(error)
    }

    /// Unmaps the code and constants of ojkit and its libraries; what is used again comes back.
    fn shed(&mut self) {
        for segment in &self.segments {
            // SAFETY: these pages are never written, so they read back the same from their file.
            unsafe {
                libc::madvise(segment.start as *mut c_void, segment.len(), libc::MADV_DONTNEED)
            };
        }
        if let Some(clear_refs) = &mut self.clear_refs {
            let _ = clear_refs.write(b"5");
        }
    }
}

/// A page fault maps 64 KB or more around it, but never past the end of a mapping. Giving every
/// other stripe another access hint makes each a mapping of its own, so that little comes back.
fn stripe(segment: &Range<usize>, width: usize, hint: c_int) {
    let width = width.max(rustix::param::page_size());
    for start in segment.clone().step_by(2 * width) {
        // SAFETY: a hint about reading ahead changes no memory.
        unsafe { libc::madvise(start as *mut c_void, width.min(segment.end - start), hint) };
    }
}

/// The whole pages of each loaded segment that cannot be written.
fn read_only_segments() -> Vec<Range<usize>> {
    unsafe extern "C" fn collect(
        object: *mut libc::dl_phdr_info,
        _: usize,
        found: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader passes a valid description, and `found` is the vector below.
        let (base, headers, found) = unsafe {
            let object = &*object;
            let headers = std::slice::from_raw_parts(object.dlpi_phdr, object.dlpi_phnum.into());
            (object.dlpi_addr as usize, headers, &mut *found.cast::<Vec<Range<usize>>>())
        };
        let page = rustix::param::page_size();
        for header in
            headers.iter().filter(|h| h.p_type == libc::PT_LOAD && h.p_flags & libc::PF_W == 0)
        {
            let start = base.wrapping_add(header.p_vaddr as usize);
            found.push(
                start.next_multiple_of(page)..(start + header.p_filesz as usize) / page * page,
            );
        }
        0
    }

    let mut found = Vec::new();
    // SAFETY: `collect` takes the pointer as what it is, and only during this call.
    unsafe { libc::dl_iterate_phdr(Some(collect), (&raw mut found).cast()) };
    found
}
