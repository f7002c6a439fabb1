//! Starts a program from the helper, in its own process group and under resource limits.

use super::kernel;
use crate::base::text::Text;
use crate::base::units::Bytes;
use crate::process::{Command, Ending, Guard, Limit, Limits, Run};
use libc::{c_char, pid_t};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::ffi::{CString, OsStr};
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Instant;

pub struct Child {
    pub pid: pid_t,
    pub started: Instant,
}

/// What stays the same from run to run.
pub struct Launcher {
    folder: CString,
    environment: Vec<CString>,
    /// A limit can only be lowered, so none is set above these.
    ceilings: [(Resource, u64); 3],
    earlier_out_of_memory_kills: u64,
    forker: kernel::Forker,
}

impl Launcher {
    pub fn new(folder: &Path, guard: &Guard) -> io::Result<Self> {
        let ceiling = |resource| (resource, getrlimit(resource).maximum.unwrap_or(u64::MAX));
        // One byte, not none: Linux pipes a core to its crash handler at any limit but this one.
        let core = Some(ceiling(Resource::Core).1.min(1));
        setrlimit(Resource::Core, Rlimit { current: core, maximum: core })?;
        Ok(Self {
            folder: c_string(folder.as_os_str())?,
            environment: guard
                .environment(folder)
                .into_iter()
                .map(|(name, value)| assignment(&name, &value))
                .collect::<Result<_, _>>()?,
            ceilings: [Resource::Cpu, Resource::Fsize, Resource::Stack].map(ceiling),
            earlier_out_of_memory_kills: kernel::out_of_memory_kills(),
            forker: kernel::Forker::new(),
        })
    }

    /// Says so if a run met a ceiling that the user's shell had set below the run's own limit.
    pub fn hindrance(&self, run: &Run, limits: &Limits) -> Option<Text> {
        let [cpu, file, stack] = self.ceilings.map(|(_, ceiling)| ceiling);
        let (file, stack) = (Bytes(file), Bytes(stack));
        let crashed = matches!(run.ending, Ending::Crashed { .. });
        // The file that met the ceiling may be another than stdout.
        let met_file = run.usage.output >= file
            || run.ending == Ending::Exceeded(Limit::Output)
            || (!run.succeeded() && tells_of_a_large_file(&run.stderr));
        if met_file && file <= limits.output && run.usage.output <= limits.output {
            return Some(text!(
                "files here are limited to {file}; raise `ulimit -f`",
                "파일 크기가 {file}로 제한되어 있습니다. `ulimit -f`를 늘리세요"
            ));
        }
        let was_killed = matches!(&run.ending, Ending::Crashed { name, .. } if name == "SIGKILL");
        if was_killed && kernel::out_of_memory_kills() > self.earlier_out_of_memory_kills {
            return Some(text!(
                "this machine ran out of memory; close other programs, or lower --jobs",
                "컴퓨터의 메모리가 부족합니다. 다른 프로그램을 닫거나 --jobs를 줄이세요"
            ));
        }
        // The kernel's count, by which it kills, can be well ahead of the measured time.
        if was_killed && run.usage.cpu.as_secs_f64() > 0.5 * cpu as f64 {
            return Some(text!(
                "CPU time here is limited to {cpu} s; raise `ulimit -t`",
                "CPU 시간이 {cpu}초로 제한되어 있습니다. `ulimit -t`를 늘리세요"
            ));
        }
        // On macOS the ceiling is the system's own, and cannot be raised.
        let met_stack = cfg!(target_os = "linux")
            && stack < limits.stack
            && run.usage.memory.0 > stack.0 / 10 * 9;
        (crashed && met_stack).then(|| {
            text!(
                "the stack here is limited to {stack}; raise `ulimit -s`",
                "스택이 {stack}로 제한되어 있습니다. `ulimit -s`를 늘리세요"
            )
        })
    }

    pub fn spawn(
        &mut self,
        command: &Command,
        limits: &Limits,
        stdio: [BorrowedFd; 3],
    ) -> io::Result<Child> {
        let words = [&command.program].into_iter().chain(&command.args);
        let words: Vec<_> = words.map(|word| c_string(word)).collect::<Result<_, _>>()?;
        let added: Vec<_> = command
            .env
            .iter()
            .map(|(name, value)| assignment(name, value))
            .collect::<Result<_, _>>()?;
        let kept = self.environment.iter().filter(|entry| {
            let name = entry.as_bytes().split(|&byte| byte == b'=').next();
            command.env.iter().all(|(replaced, _)| Some(replaced.as_bytes()) != name)
        });
        let (argv, envp) = (pointers(&words), pointers(added.iter().chain(kept)));
        let dir = command.dir.as_deref().map(c_string).transpose()?;
        let dir = dir.as_ref().unwrap_or(&self.folder);

        // The first two are backstops, above the limits that the helper itself enforces. The first
        // is far above: on a busy machine the kernel counts more CPU time than was used.
        let wanted = [3 * limits.cpu.as_secs() + 10, limits.output.0 + 1, limits.stack.0];
        let ceilings = self.ceilings;

        // This runs in the child, which may share the helper's memory: it must not allocate.
        let become_program = || -> io::Result<()> {
            rustix::process::setpgid(None, None)?;
            rustix::process::chdir(dir.as_c_str())?;
            for ((resource, ceiling), wanted) in ceilings.into_iter().zip(wanted) {
                // The ceiling stays: solutions written for other judges raise their own stack.
                let maximum = (ceiling != u64::MAX).then_some(ceiling);
                setrlimit(resource, Rlimit { current: Some(wanted.min(ceiling)), maximum })?;
            }
            // SAFETY: the descriptors are open, and both arrays end in null and outlive the call.
            unsafe {
                if (0..).zip(stdio).all(|(number, file)| libc::dup2(file.as_raw_fd(), number) >= 0)
                {
                    libc::execve(argv[0], argv.as_ptr(), envp.as_ptr());
                }
            }
            Err(io::Error::last_os_error())
        };
        let started = Instant::now();
        Ok(Child { pid: self.forker.fork(&become_program)?, started })
    }
}

/// Says so if a run failed because the user's shell limits the memory that a program may reserve.
/// Only what the program said can tell; `printed` gives the start of its stdout, where Java says it.
pub fn memory_hindrance(run: &Run, printed: impl FnOnce() -> Vec<u8>) -> Option<Text> {
    const SIGNS: [&str; 10] = [
        "bad_alloc",
        "\nmemoryerror",
        "memory allocation of",
        "cannot allocate memory",
        "insufficient memory",
        "could not allocate",
        "could not reserve",
        "failed to reserve",
        "fatal process oom",
        "fatal process out of memory",
    ];
    if run.succeeded() || !matches!(run.ending, Ending::Exited(_) | Ending::Crashed { .. }) {
        return None;
    }
    let (flag, most) = [("-v", Resource::As), ("-d", Resource::Data)]
        .into_iter()
        .find_map(|(flag, resource)| Some((flag, Bytes(getrlimit(resource).current?))))?;
    let said = String::from_utf8_lossy(&[&run.stderr[..], &printed()].concat()).to_lowercase();
    SIGNS.iter().any(|sign| said.contains(sign)).then(|| {
        text!(
            "memory here is limited to {most}; raise `ulimit {flag}`",
            "메모리가 {most}로 제한되어 있습니다. `ulimit {flag}`를 늘리세요"
        )
    })
}

/// As a compiler does when its linker is stopped, and Python when a write is refused.
fn tells_of_a_large_file(stderr: &[u8]) -> bool {
    let said = String::from_utf8_lossy(stderr);
    said.contains("File size limit exceeded") || said.contains("File too large")
}

fn c_string(text: &OsStr) -> io::Result<CString> {
    Ok(CString::new(text.as_bytes())?)
}

fn assignment(name: &OsStr, value: &OsStr) -> io::Result<CString> {
    Ok(CString::new([name.as_bytes(), b"=", value.as_bytes()].concat())?)
}

fn pointers<'a>(strings: impl IntoIterator<Item = &'a CString>) -> Vec<*const c_char> {
    strings.into_iter().map(|string| string.as_ptr()).chain([std::ptr::null()]).collect()
}
