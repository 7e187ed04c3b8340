//! Lets several threads prove one position without repeating each other's work.
//!
//! All of them search the same tree through the same hash. Each marks the large subtree that it is in,
//! and the others leave that one for last, by when its result is usually known.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const MARKS: usize = 4096;

/// The marks are only advice: a lost or stale one costs time, never correctness.
pub struct BusyNodes(Box<[AtomicU64; MARKS]>);

impl BusyNodes {
    pub fn new() -> BusyNodes {
        BusyNodes(Box::new([const { AtomicU64::new(0) }; MARKS]))
    }

    fn mark(&self, key: u64) -> &AtomicU64 {
        &self.0[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MARKS.ilog2())) as usize]
    }

    pub fn is_busy(&self, key: u64) -> bool {
        self.mark(key).load(Relaxed) == key
    }

    pub fn enter(&self, key: u64) {
        self.mark(key).store(key, Relaxed);
    }

    pub fn leave(&self, key: u64) {
        self.mark(key).store(0, Relaxed);
    }
}
