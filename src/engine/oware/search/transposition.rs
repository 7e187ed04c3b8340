//! What earlier estimates found. An entry forgets the path that it was found on, and its key is only
//! a hash, so it guides estimates and never a proof.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::engine::memory::prefetch;

const WAYS: usize = 4;
const EPOCHS: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: i32,
    pub depth: i32,
    pub slot: usize,
    /// The true score is at least `score`.
    pub at_least: bool,
    pub at_most: bool,
}

/// From the top of each word: 32 bits of key, 16 of score, 7 of depth, 3 of slot, 2 of bounds, and
/// 4 of epoch.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

pub struct TranspositionTable {
    buckets: Box<[Bucket]>,
    /// The nodes of all searches so far. Entries age by this, however many games share the table.
    clock: AtomicU64,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> TranspositionTable {
        let buckets = (0..(bytes / size_of::<Bucket>()).max(1)).map(|_| Bucket::default());
        TranspositionTable { buckets: buckets.collect(), clock: AtomicU64::new(0) }
    }

    pub fn age_by(&self, nodes: u64) {
        self.clock.fetch_add(nodes, Relaxed);
    }

    pub fn epoch(&self) -> u64 {
        self.clock.load(Relaxed) / (WAYS * self.buckets.len()) as u64 % EPOCHS
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let mut words = self.bucket(key).0.iter().map(|word| word.load(Relaxed));
        words.find(|&word| has_key(word, key)).map(|word| Entry {
            score: i32::from((word >> 16) as i16),
            depth: depth_of(word),
            slot: (word >> 6 & 7) as usize,
            at_least: word >> 5 & 1 != 0,
            at_most: word >> 4 & 1 != 0,
        })
    }

    /// Takes the place of the same board's entry, or else of the shallowest and oldest.
    #[inline(always)]
    pub fn put(&self, key: u64, entry: Entry, epoch: u64) {
        let worth = |place: &&AtomicU64| match place.load(Relaxed) {
            word if has_key(word, key) => i32::MIN,
            word => depth_of(word) - 2 * (epoch.wrapping_sub(word) % EPOCHS) as i32,
        };
        let word = key << 32
            | u64::from(entry.score as u16) << 16
            | (entry.depth as u64) << 9
            | (entry.slot as u64) << 6
            | u64::from(entry.at_least) << 5
            | u64::from(entry.at_most) << 4
            | epoch;
        if let Some(place) = self.bucket(key).0.iter().min_by_key(worth) {
            place.store(word, Relaxed);
        }
    }
}

#[inline(always)]
fn has_key(word: u64, key: u64) -> bool {
    (word >> 32) as u32 == key as u32
}

#[inline(always)]
fn depth_of(word: u64) -> i32 {
    (word >> 9 & 0x7f) as i32
}
