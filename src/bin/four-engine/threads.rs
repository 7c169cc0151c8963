//! How many threads the process has memory for.
//!
//! An allocation that fails aborts the process, also inside a thread that is just starting, so
//! under a limit such as `ulimit -v` the room is tried first.

use std::hint::black_box;

use crate::failure::{Failure, report};

const MIB: usize = 1 << 20;
/// A thread's stack of 2 MiB, and what its solver owns beside a main table.
const THREAD_MIB: usize = 3;
/// For the book, the input and whatever else is allocated later.
const SPARE_MIB: usize = 8;

/// Address space that is held, and never touched, until this is dropped.
fn reserve(mib: usize) -> Option<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve_exact(mib * MIB).ok()?;
    Some(black_box(room))
}

/// Keeps a table, which takes what it can get, from taking the last of the memory.
pub fn leaving_room<T>(make: impl FnOnce() -> T) -> Result<T, Failure> {
    let _spare = reserve(SPARE_MIB).ok_or(Failure::Memory)?;
    drop(reserve(THREAD_MIB).ok_or(Failure::Memory)?);
    Ok(make())
}

/// As many of `wanted` threads as fit, each with a table of `table_mib`, and at least one.
pub fn affordable(wanted: usize, table_mib: usize) -> usize {
    share_one_heap();
    let fits = |&count: &usize| reserve(SPARE_MIB + count * (THREAD_MIB + table_mib)).is_some();
    let count = (2..=wanted).rev().find(fits).unwrap_or(1);
    if count < wanted {
        report(&format_args!("there is memory for only {count} of the {wanted} threads"));
    }
    count
}

/// glibc would set 64 MiB aside for each new thread, and a search hardly allocates.
fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes no pointer, and is made while no other thread runs.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
