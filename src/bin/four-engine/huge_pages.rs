//! Asks Linux to back large allocations with 2 MiB pages.
//!
//! The solver reads its table at random. With 4 KiB pages nearly every read also misses the
//! processor's cache of page addresses.

use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE: usize = 2 << 20;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

struct HugePages;

// SAFETY: every request is passed to the system allocator unchanged.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        let start = unsafe { System.alloc_zeroed(layout) };
        if !start.is_null() && layout.size() >= 2 * HUGE_PAGE {
            let skipped = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
            let length = (layout.size() - skipped) / HUGE_PAGE * HUGE_PAGE;
            // SAFETY: the range lies inside the new allocation, and the advice leaves its contents
            // alone. If the kernel declines, the pages stay small.
            unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
        }
        start
    }

    unsafe fn realloc(&self, start: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.realloc(start, layout, new_size) }
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(start, layout) }
    }
}
