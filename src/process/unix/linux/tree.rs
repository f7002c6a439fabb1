//! A running program and all its descendants, as `/proc` shows them.

use crate::base::units::Bytes;
use crate::process::{MAX_PROCESSES, MAX_THREADS, Partner, Sample};
use libc::pid_t;
use std::fs;
use std::io::Read;
use std::time::Duration;

pub struct Tree {
    leader: pid_t,
    longest_wait: Duration,
}

struct Member {
    pid: pid_t,
    parent: pid_t,
}

impl Tree {
    pub fn new(leader: pid_t) -> Self {
        Self { leader, longest_wait: Duration::ZERO }
    }

    /// `None` when there are too many processes or threads.
    pub fn sample(&mut self, memory_limit: Bytes) -> Option<Sample> {
        let members = members(std::process::id(), MAX_PROCESSES + 1);
        let mut sample = Sample::default();
        let (mut resident_sum, mut threads) = (0, 0);
        for member in &members {
            let status = read(member.pid, "status");
            let resident = Bytes::kb(field(&status, "VmRSS:"));
            if resident > sample.memory {
                sample.memory = resident;
                sample.stack = Bytes::kb(field(&status, "VmStk:"));
            }
            resident_sum += resident.0;
            threads += field(&status, "Threads:") as usize;
            // Parents come first, so a child that is collected meanwhile is not counted twice.
            sample.cpu += own_cpu(member.pid) + collected_children_cpu(member.pid);
        }
        // Forked processes share pages. Splitting those is slow, so do it only when it matters.
        if sample.memory <= memory_limit && resident_sum > memory_limit.0 {
            let separate = members.iter().filter(|member| !shares_parents_memory(member));
            let shares = separate.map(|member| field(&read(member.pid, "smaps_rollup"), "Pss:"));
            sample.memory = sample.memory.max(Bytes::kb(shares.sum()));
        }
        (members.len() <= MAX_PROCESSES && threads <= MAX_THREADS).then_some(sample)
    }

    /// Time that the program or its partner was ready to run while the cores were busy.
    pub fn waited_for_core(&mut self, partner: Option<Partner>) -> Duration {
        let helpers = [std::process::id()].into_iter().chain(partner.map(|partner| partner.0));
        let members = helpers.flat_map(|helper| members(helper, MAX_PROCESSES));
        let waits = members.flat_map(|Member { pid, .. }| {
            threads(pid).filter_map(move |thread| {
                let statistics = read(pid, &format!("task/{thread}/schedstat"));
                statistics.split(' ').nth(1)?.parse::<u64>().ok()
            })
        });
        self.longest_wait = self.longest_wait.max(Duration::from_nanos(waits.sum()));
        self.longest_wait
    }

    pub fn kill(&self) {
        // The group goes first and at once, so that nothing in it can fork ahead of the walk.
        // SAFETY: `kill` takes no pointers.
        unsafe { libc::kill(-self.leader, libc::SIGKILL) };
        for member in members(std::process::id(), usize::MAX) {
            // SAFETY: as above.
            unsafe { libc::kill(member.pid, libc::SIGKILL) };
        }
    }
}

/// A helper's descendants, parents first, until there are at least `enough`.
fn members(helper: u32, enough: usize) -> Vec<Member> {
    let children = |parent| children(parent).into_iter().map(move |pid| Member { pid, parent });
    let mut members: Vec<_> = children(helper as pid_t).collect();
    let mut visited = 0;
    while visited < members.len() && members.len() < enough {
        members.extend(children(members[visited].pid));
        visited += 1;
    }
    members
}

fn children(parent: pid_t) -> Vec<pid_t> {
    static LISTED: std::sync::LazyLock<bool> =
        std::sync::LazyLock::new(|| fs::exists("/proc/thread-self/children").unwrap_or(false));
    if !*LISTED {
        return numbered("/proc")
            .filter(|&pid| stat_field(&read(pid, "stat"), 4) == parent as u64)
            .collect();
    }
    let lists: String =
        threads(parent).map(|thread| read(parent, &format!("task/{thread}/children"))).collect();
    lists.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

fn threads(pid: pid_t) -> impl Iterator<Item = pid_t> {
    numbered(&format!("/proc/{pid}/task"))
}

fn numbered(folder: &str) -> impl Iterator<Item = pid_t> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// Empty for a process that has just ended.
fn read(pid: pid_t, file: &str) -> String {
    let mut bytes = Vec::with_capacity(2048);
    let _ = fs::File::open(format!("/proc/{pid}/{file}"))
        .and_then(|mut file| file.read_to_end(&mut bytes));
    // A process's name is cut at 15 bytes, which can be in the middle of a Korean letter.
    String::from_utf8_lossy(&bytes).into_owned()
}

fn field(table: &str, name: &str) -> u64 {
    let value = table.lines().find_map(|line| line.strip_prefix(name));
    value.and_then(|value| value.split_whitespace().next()?.parse().ok()).unwrap_or(0)
}

/// Numbered as in proc_pid_stat(5). The second field is a name that may hold anything.
fn stat_field(stat: &str, number: usize) -> u64 {
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    after_name.split_whitespace().nth(number - 3).and_then(|value| value.parse().ok()).unwrap_or(0)
}

fn own_cpu(pid: pid_t) -> Duration {
    let mut clock = 0;
    // SAFETY: a zeroed `timespec` is valid, and both pointers are to live locals.
    let time = unsafe {
        let mut time: libc::timespec = std::mem::zeroed();
        if libc::clock_getcpuclockid(pid, &mut clock) == 0 {
            libc::clock_gettime(clock, &mut time);
        }
        time
    };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

fn collected_children_cpu(pid: pid_t) -> Duration {
    let stat = read(pid, "stat");
    let ticks = stat_field(&stat, 16) + stat_field(&stat, 17);
    Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())
}

/// True between a `vfork` and its exec, when both processes report the same pages as their own.
fn shares_parents_memory(member: &Member) -> bool {
    const KCMP_VM: libc::c_int = 1;
    // SAFETY: this kind of comparison takes no pointers.
    unsafe { libc::syscall(libc::SYS_kcmp, member.pid, member.parent, KCMP_VM, 0, 0) == 0 }
}
