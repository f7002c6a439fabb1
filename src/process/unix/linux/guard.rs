//! Guards against accidents. The helper puts them on itself, once, and every program inherits them.

use crate::process::Safeguard;
use crate::process::guard::WhyOff;
use landlock::{
    ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules,
};
use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W, sock_filter};
use std::fs;
use std::mem::offset_of;
use std::path::PathBuf;

/// The first version that can also refuse to truncate.
const WRITES: ABI = ABI::V3;
/// `AUDIT_ARCH_*`: system calls are numbered differently on each.
const ARCHITECTURE: Option<u32> = cfg_select! {
    target_arch = "x86_64" => Some(0xc000_003e),
    all(target_arch = "aarch64", target_endian = "little") => Some(0xc000_00b7),
    _ => None,
};

/// What the kernel lacks is left out, so that judging goes on; [`safeguards`] tells which.
pub fn confine(writable: &[PathBuf]) {
    // SAFETY: this call takes no pointers. Without root, both guards need it.
    unsafe { libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) };
    let _ = restrict_writes(writable);
    let _ = refuse_sockets();
}

fn restrict_writes(writable: &[PathBuf]) -> Result<(), landlock::RulesetError> {
    let access = AccessFs::from_write(WRITES);
    let paths = writable.iter().map(PathBuf::as_path).chain([crate::process::NULL_DEVICE.as_ref()]);
    // The scope keeps a stray `kill` from the user's other programs.
    let ruleset = Ruleset::default().handle_access(access)?.scope(Scope::Signal)?;
    ruleset.create()?.add_rules(path_beneath_rules(paths, access))?.restrict_self().map(drop)
}

/// Every kind of socket but a local one fails with EACCES. Filter-building crates kill a program of
/// another architecture, which would be a wrong verdict for a 32-bit executable.
fn refuse_sockets() -> Option<()> {
    let load = |offset: usize| sock_filter {
        code: (BPF_LD | BPF_W | BPF_ABS) as u16,
        jt: 0,
        jf: 0,
        k: offset as u32,
    };
    let if_equal = |k, jt, jf| sock_filter { code: (BPF_JMP | BPF_JEQ | BPF_K) as u16, jt, jf, k };
    let answer = |k| sock_filter { code: (BPF_RET | BPF_K) as u16, jt: 0, jf: 0, k };
    // A jump counts the instructions that it passes over; each one here lands on the last.
    let mut filter = [
        load(offset_of!(libc::seccomp_data, arch)),
        if_equal(ARCHITECTURE?, 0, 5),
        load(offset_of!(libc::seccomp_data, nr)),
        if_equal(libc::SYS_socket as u32, 0, 3),
        load(offset_of!(libc::seccomp_data, args)),
        if_equal(libc::AF_UNIX as u32, 1, 0),
        answer(libc::SECCOMP_RET_ERRNO | libc::EACCES as u32),
        answer(libc::SECCOMP_RET_ALLOW),
    ];
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr() };
    // Without this flag, older kernels slow the program down to mitigate speculation.
    let flags = libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    // SAFETY: the program points at the filter, and the kernel copies both.
    let failed =
        unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &program) };
    (failed == 0).then_some(())
}

pub fn safeguards() -> Vec<Safeguard> {
    const ASK_VERSION: u32 = 1;
    let refusal = libc::SECCOMP_RET_ERRNO;
    // SAFETY: both only ask what the kernel supports, and the one pointer is to a live local.
    let (landlock, has_seccomp) = unsafe {
        (
            libc::syscall(libc::SYS_landlock_create_ruleset, 0, 0, ASK_VERSION),
            libc::syscall(libc::SYS_seccomp, libc::SECCOMP_GET_ACTION_AVAIL, 0, &refusal) == 0,
        )
    };
    let writes = match landlock {
        ..=0 => Some(text!("this kernel has no Landlock", "이 커널에는 Landlock이 없습니다")),
        1..=2 => Some(text!(
            "before Linux 6.2, Landlock still lets a file be truncated",
            "Linux 6.2 이전의 Landlock은 파일 내용을 잘라 내는 것을 막지 못합니다"
        )),
        _ => None,
    };
    let network = (!has_seccomp || ARCHITECTURE.is_none()).then(|| {
        text!("no seccomp filter is available here", "여기서는 seccomp 필터를 쓸 수 없습니다")
    });
    let waiting = (!fs::exists("/proc/self/schedstat").unwrap_or(false)).then(|| {
        text!(
            "this kernel has no /proc/PID/schedstat",
            "이 커널에는 /proc/PID/schedstat이 없습니다"
        )
    });
    Safeguard::list(WhyOff { writes, network, children: None, waiting })
}
