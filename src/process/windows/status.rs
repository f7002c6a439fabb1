//! What an exit code means. A program that crashes exits with the code of its exception.

use crate::process::{Ending, Fault};
use windows_sys::Win32::Foundation as codes;

pub fn is_stack_overflow(code: i32) -> bool {
    code == codes::STATUS_STACK_OVERFLOW
}

pub fn ending(code: i32) -> Ending {
    /// Errors of the system's own; `return -1` and the like lie outside.
    const SYSTEM_ERRORS: std::ops::Range<u32> = 0xC000_0000..0xC001_0000;
    let (fault, name) = match code {
        codes::STATUS_ACCESS_VIOLATION => (Fault::BadAddress, "ACCESS_VIOLATION"),
        codes::STATUS_STACK_OVERFLOW => (Fault::BadAddress, "STACK_OVERFLOW"),
        codes::STATUS_HEAP_CORRUPTION => (Fault::BadAddress, "HEAP_CORRUPTION"),
        codes::STATUS_INTEGER_DIVIDE_BY_ZERO => (Fault::Arithmetic, "INTEGER_DIVIDE_BY_ZERO"),
        codes::STATUS_FLOAT_DIVIDE_BY_ZERO => (Fault::Arithmetic, "FLOAT_DIVIDE_BY_ZERO"),
        codes::STATUS_INTEGER_OVERFLOW => (Fault::Other, "INTEGER_OVERFLOW"),
        // Every fast failure has this code, `abort` included, so its own name would mislead.
        codes::STATUS_STACK_BUFFER_OVERRUN | codes::STATUS_FAIL_FAST_EXCEPTION => {
            (Fault::Abort, "FAIL_FAST")
        }
        codes::STATUS_FATAL_APP_EXIT => (Fault::Abort, "FATAL_APP_EXIT"),
        codes::STATUS_ILLEGAL_INSTRUCTION => (Fault::IllegalInstruction, "ILLEGAL_INSTRUCTION"),
        codes::STATUS_BREAKPOINT => (Fault::IllegalInstruction, "BREAKPOINT"),
        codes::STATUS_DLL_NOT_FOUND | codes::STATUS_ENTRYPOINT_NOT_FOUND => {
            return Ending::Hindered(text!(
                "a DLL that the program needs is missing or too old",
                "프로그램에 필요한 DLL이 없거나 너무 오래되었습니다"
            ));
        }
        _ if SYSTEM_ERRORS.contains(&(code as u32)) => {
            return Ending::Crashed { fault: Fault::Other, name: format!("exception {code:#X}") };
        }
        _ => return Ending::Exited(code),
    };
    Ending::Crashed { fault, name: name.into() }
}
