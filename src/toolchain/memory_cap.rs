//! The shell's cap on memory, under which the JVM and Node cannot reserve what they need to start.

use super::attempt::line_with;
use crate::base::text::Text;
use crate::process::Ending;

const SIGNS: [&str; 12] = [
    "could not reserve",
    "could not allocate",
    "cannot allocate",
    "failed to reserve",
    "failed to map segment",
    "insufficient memory",
    "memory allocation",
    "memory exhausted",
    "out of memory",
    "outofmemoryerror",
    "initialization of vm",
    "pthread_create failed",
];

/// The flag of `ulimit` that set it, and its size in KB.
pub fn current() -> Option<(char, u64)> {
    cfg_select! {
        unix => {
            use rustix::process::{Resource, getrlimit};
            let caps = [('v', Resource::As), ('d', Resource::Data)].into_iter();
            caps.filter_map(|(flag, resource)| Some((flag, getrlimit(resource).current? / 1024)))
                .min_by_key(|&(_, size)| size)
        }
        _ => None,
    }
}

/// If the cap is why a tool failed, says so, worded to follow the tool's name.
pub fn blame(ending: &Ending, said: &str) -> Option<Text> {
    let lacked_memory =
        matches!(ending, Ending::Crashed { .. }) || line_with(&SIGNS, said).is_some();
    cause().filter(|_| lacked_memory)
}

/// `None` where there is no cap.
pub fn cause() -> Option<Text> {
    let (flag, size) = current()?;
    Some(text!(
        "cannot run under this shell's cap on memory (ulimit -{flag} {size}); run `ulimit -{flag} unlimited`, or use a shell without the cap",
        "이 셸의 메모리 제한(ulimit -{flag} {size}) 때문에 실행할 수 없습니다. `ulimit -{flag} unlimited`를 실행하거나 제한이 없는 셸을 쓰세요"
    ))
}
