//! The positions that some thread is searching right now.
//!
//! Threads that share a table all start from the same root. Each puts off a move that another has
//! claimed, and so they spread over the tree. Claims may be lost or mistaken: that only costs time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A prime, so that every bit of a key counts.
const SIZE: usize = 509;

pub struct Claims([AtomicU64; SIZE]);

impl Claims {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; SIZE])
    }

    pub fn is_claimed(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    pub fn claim(&self, key: u64) {
        self.slot(key).store(key, Relaxed);
    }

    pub fn release(&self, key: u64) {
        self.slot(key).store(0, Relaxed);
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(key % SIZE as u64) as usize]
    }
}
