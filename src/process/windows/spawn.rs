//! Starts a program inside a job of its own.

use super::job::Job;
use crate::process::{Command, Guard};
use anyhow::Result;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, PipeReader};
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Instant;
use windows_sys::Win32::Foundation::NTSTATUS;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, GetFileType};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

// The standard library does not give out a child's thread, and the documented way to find it
// lists every thread on the machine.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> NTSTATUS;
    fn NtSuspendProcess(process: RawHandle) -> NTSTATUS;
}

pub struct Child {
    pub process: std::process::Child,
    pub job: Job,
    pub started: Instant,
    /// Only if it is a regular file.
    pub stdout: Option<File>,
    pub stderr: PipeReader,
}

impl Child {
    /// Holds the program still, on its way to being killed.
    pub fn freeze(&self) {
        // SAFETY: the handle is open.
        unsafe { NtSuspendProcess(self.process.as_raw_handle()) };
    }
}

/// What stays the same from run to run.
pub struct Launcher {
    pub folder: PathBuf,
    environment: Vec<(OsString, OsString)>,
}

impl Launcher {
    pub fn new(folder: &Path, guard: &Guard) -> Self {
        // Children inherit this, so a crash or a missing DLL opens no dialog to wait on.
        // SAFETY: the call takes no pointers.
        unsafe {
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX)
        };
        Self { folder: folder.to_owned(), environment: guard.environment(folder) }
    }

    pub fn spawn(
        &self,
        command: &Command,
        stdin: File,
        stdout: File,
        given_stderr: Option<File>,
    ) -> Result<Child> {
        let job = Job::new()?;
        let (stderr, stderr_writer) = io::pipe()?;
        // A pipe is let go, so that its reader sees the end when the program closes it.
        // SAFETY: the handle is open.
        let is_file = unsafe { GetFileType(stdout.as_raw_handle()) } == FILE_TYPE_DISK;
        let kept_stdout = is_file.then(|| stdout.try_clone()).transpose()?;
        let mut process = std::process::Command::new(&command.program)
            .args(&command.args)
            .env_clear()
            .envs(self.environment.iter().chain(&command.env).map(|(name, value)| (name, value)))
            .current_dir(command.dir.as_deref().unwrap_or(self.folder.as_os_str()))
            .stdin(stdin)
            .stdout(stdout)
            .stderr(given_stderr.map_or(Stdio::from(stderr_writer), Stdio::from))
            // Suspended, it starts nothing outside the job. In its own group, it gets no Ctrl-C.
            .creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP)
            .spawn()?;
        let started = Instant::now();
        if let Err(error) =
            job.adopt(&process).map_err(anyhow::Error::from).and_then(|()| resume(&process))
        {
            let _ = process.kill();
            return Err(error);
        }
        Ok(Child { process, job, started, stdout: kept_stdout, stderr })
    }
}

fn resume(process: &std::process::Child) -> Result<()> {
    // SAFETY: the handle is open.
    match unsafe { NtResumeProcess(process.as_raw_handle()) } {
        0.. => Ok(()),
        status => fail!(
            "it cannot be resumed (status {status:#X})",
            "멈춰 둔 프로세스를 다시 실행할 수 없습니다 (상태 {status:#X})"
        ),
    }
}
