//! The memory of processes, as working sets: a page counts once it is touched.

use super::Handle;
use crate::base::units::Bytes;
use std::os::windows::io::{AsRawHandle, HandleOrNull};
use std::ptr;
use windows_sys::Win32::System::Memory::{MEMORY_BASIC_INFORMATION, PAGE_GUARD, VirtualQueryEx};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ,
};

/// Also of a process that has ended.
pub fn peak(process: &impl AsRawHandle) -> Bytes {
    Bytes(counters(process).PeakWorkingSetSize as u64)
}

/// What they hold together now, or the peak of one of them if that is more.
pub fn of_all(ids: &[u32]) -> Bytes {
    let (mut together, mut highest) = (0, 0);
    for counters in ids.iter().filter_map(|&id| open(id)).map(|process| counters(&process)) {
        together += counters.WorkingSetSize;
        highest = highest.max(counters.PeakWorkingSetSize);
    }
    Bytes(together.max(highest) as u64)
}

/// The size of the deepest stack, which is the region just above a guard page.
pub fn deepest_stack(process: &impl AsRawHandle) -> Bytes {
    let (mut address, mut is_above_guard, mut deepest) = (0, false, 0);
    while let Some(region) = region_at(process, address) {
        if is_above_guard {
            deepest = deepest.max(region.RegionSize);
        }
        is_above_guard = region.Protect & PAGE_GUARD != 0;
        address = region.BaseAddress.addr() + region.RegionSize;
    }
    // A stack far larger than all that was touched was committed ahead, and tells nothing.
    let deepest = Bytes(deepest as u64);
    if deepest.0 <= peak(process).0 / 4 * 5 { deepest } else { Bytes(0) }
}

/// `None` past the end of the address space.
fn region_at(process: &impl AsRawHandle, address: usize) -> Option<MEMORY_BASIC_INFORMATION> {
    let mut region = MEMORY_BASIC_INFORMATION::default();
    let (address, size) = (ptr::without_provenance(address), size_of_val(&region));
    // SAFETY: the address is only described, never read, and `region` has the size given.
    let written = unsafe { VirtualQueryEx(process.as_raw_handle(), address, &mut region, size) };
    (written != 0).then_some(region)
}

/// `None` for a process that has just ended.
fn open(id: u32) -> Option<Handle> {
    let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
    // SAFETY: the result is null or a handle that nothing owns.
    unsafe { HandleOrNull::from_raw_handle(OpenProcess(access, 0, id)) }.try_into().ok()
}

/// Zeros where the system does not tell.
fn counters(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and `counters` has the size given.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}
