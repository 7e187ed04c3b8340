//! Kalah's two transposition tables.

use std::io;

use crate::engine::transposition::Buckets;

const KEY_BITS: u32 = 54;
const NEAR_BYTES: usize = 1 << 18;

/// Most nodes are near the end of a line, cheap to search again and seldom met twice. They get a table
/// of their own that fits the processor's cache, which spares them a wait for main memory.
pub struct TranspositionTable {
    pub near: Buckets<KEY_BITS>,
    pub far: Buckets<KEY_BITS>,
}

impl TranspositionTable {
    /// The largest hash whose far table is within `bytes`, but at least 128 KiB.
    pub fn new(bytes: usize) -> io::Result<TranspositionTable> {
        Ok(TranspositionTable { near: Buckets::new(NEAR_BYTES)?, far: Buckets::new(bytes)? })
    }
}
