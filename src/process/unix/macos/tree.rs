//! A running program and the rest of its process group, as `libproc` shows them.

use crate::base::units::Bytes;
use crate::process::{MAX_PROCESSES, MAX_THREADS, Partner, Sample};
use libc::{c_int, pid_t, rusage_info_v4};
use std::ptr;
use std::sync::LazyLock;
use std::time::Duration;

pub struct Tree {
    leader: pid_t,
    longest_wait: Duration,
}

impl Tree {
    pub fn new(leader: pid_t) -> Self {
        Self { leader, longest_wait: Duration::ZERO }
    }

    /// `None` when there are too many processes or threads.
    pub fn sample(&mut self, _memory_limit: Bytes) -> Option<Sample> {
        let members = self.members();
        let (mut ticks, mut largest, mut footprints) = (0, 0, 0);
        for used in members.iter().filter_map(|&pid| usage(pid)) {
            ticks += own_ticks(&used) + used.ri_child_user_time + used.ri_child_system_time;
            largest = largest.max(used.ri_resident_size);
            // Unlike resident sizes, footprints leave out the libraries that all of them share.
            footprints += used.ri_phys_footprint;
        }
        let threads: usize = members.iter().map(|&pid| thread_count(pid)).sum();
        let memory = Bytes(largest.max(footprints));
        let sample = Sample { cpu: duration(ticks), memory, ..Sample::default() };
        (members.len() <= MAX_PROCESSES && threads <= MAX_THREADS).then_some(sample)
    }

    /// Time that the program or its partner was ready to run while the cores were busy.
    pub fn waited_for_core(&mut self, partner: Option<Partner>) -> Duration {
        // Runnable time includes the time spent running.
        let waited = |used: rusage_info_v4| used.ri_runnable_time.saturating_sub(own_ticks(&used));
        let partners = partner.and_then(program_of).map(|leader| Self::new(leader).members());
        let members = self.members().into_iter().chain(partners.unwrap_or_default());
        let ticks = members.filter_map(usage).map(waited).sum();
        self.longest_wait = self.longest_wait.max(duration(ticks));
        self.longest_wait
    }

    pub fn kill(&self) {
        // SAFETY: `kill` takes no pointers.
        unsafe { libc::kill(-self.leader, libc::SIGKILL) };
    }

    /// At most one more than is allowed.
    fn members(&self) -> Vec<pid_t> {
        let mut pids = [0; MAX_PROCESSES + 1];
        let size = size_of_val(&pids) as c_int;
        // SAFETY: the buffer has the size given, in bytes. The result counts processes.
        let count = unsafe { libc::proc_listpgrppids(self.leader, pids.as_mut_ptr().cast(), size) };
        pids.into_iter().take(count.max(0) as usize).collect()
    }
}

/// A helper has one child at a time.
fn program_of(partner: Partner) -> Option<pid_t> {
    let mut child: pid_t = 0;
    let size = size_of_val(&child) as c_int;
    // SAFETY: the buffer has the size given, in bytes.
    unsafe { libc::proc_listchildpids(partner.0 as pid_t, (&raw mut child).cast(), size) };
    (child > 0).then_some(child)
}

/// `None` for a process that has just been collected.
fn usage(pid: pid_t) -> Option<rusage_info_v4> {
    // SAFETY: the structure is only numbers, and is the one that this flavour fills.
    unsafe {
        let mut used: rusage_info_v4 = std::mem::zeroed();
        let status = libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V4, (&raw mut used).cast());
        (status == 0).then_some(used)
    }
}

fn own_ticks(used: &rusage_info_v4) -> u64 {
    used.ri_user_time + used.ri_system_time
}

fn thread_count(pid: pid_t) -> usize {
    // SAFETY: the structure is only numbers, and has the size given. A failure leaves it zeroed.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        let size = size_of_val(&task) as c_int;
        libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        task.pti_threadnum as usize
    }
}

/// A Mach tick is a nanosecond on Intel, and about 42 on Apple silicon.
fn duration(ticks: u64) -> Duration {
    // Not `mach_timebase_info`: under Rosetta it describes Intel's ticks, and these are not.
    static TICKS_PER_SECOND: LazyLock<u64> = LazyLock::new(|| {
        let (mut rate, mut size) = (0_u64, size_of::<u64>());
        let name = c"hw.tbfrequency".as_ptr();
        // SAFETY: the name is a C string, `rate` has the size given, and nothing is set.
        unsafe { libc::sysctlbyname(name, (&raw mut rate).cast(), &mut size, ptr::null_mut(), 0) };
        if rate == 0 { 1_000_000_000 } else { rate }
    });
    Duration::from_secs_f64(ticks as f64 / *TICKS_PER_SECOND as f64)
}
