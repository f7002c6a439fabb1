//! A job object: a program and all its descendants, which cannot leave it.

use super::{Handle, checked};
use crate::process::MAX_PROCESSES;
use std::os::windows::io::{AsRawHandle, HandleOrNull};
use std::process::Child;
use std::time::Duration;
use std::{io, ptr};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};

/// The system refuses more. It is above the judge's own limit, so that a look sees that one passed.
const CAPACITY: usize = 2 * MAX_PROCESSES;

/// Dropping it ends every process in it.
pub struct Job(Handle);

pub struct Account {
    /// Includes the processes that have ended.
    pub cpu: Duration,
    pub running: usize,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for a full job.
#[repr(C)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; CAPACITY],
}

impl Job {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is null or a handle that nothing owns.
        let handle =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = Self(handle.try_into().map_err(|_| io::Error::last_os_error())?);
        // A job's memory limit is not used: it counts untouched arrays too.
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.ActiveProcessLimit = CAPACITY as u32;
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        // SAFETY: the pointer and the size are those of the structure that this class takes.
        checked(unsafe {
            SetInformationJobObject(
                job.0.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(job)
    }

    pub fn adopt(&self, process: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        checked(unsafe {
            AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle())
        })
    }

    pub fn account(&self) -> io::Result<Account> {
        let mut totals = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: this is the structure of that class.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut totals) }?;
        let ticks = (totals.TotalUserTime + totals.TotalKernelTime) as u64;
        Ok(Account {
            cpu: Duration::from_nanos(100 * ticks),
            running: totals.ActiveProcesses as usize,
        })
    }

    pub fn process_ids(&self) -> io::Result<Vec<u32>> {
        let mut list = IdList { assigned: 0, listed: 0, ids: [0; CAPACITY] };
        // SAFETY: the list is laid out as the structure of that class.
        match unsafe { self.query(JobObjectBasicProcessIdList, &mut list) } {
            // A process that is being refused can overfill the list for a moment.
            Err(error) if list.assigned <= list.listed => Err(error),
            _ => Ok(list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()),
        }
    }

    /// Returns before the processes have gone.
    pub fn kill(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        checked(unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) })
    }

    /// # Safety
    /// `T` must be the structure that `class` fills.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) -> io::Result<()> {
        let (answer, size) = (ptr::from_mut(answer).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and no more than `size` bytes are written.
        checked(unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, answer, size, ptr::null_mut())
        })
    }
}
