//! Transposition tables: bounds on the mover's gain, shared by threads and variants without locks.
//!
//! An entry is one atomic word, so it cannot be torn. A key is scrambled reversibly, and the
//! bucket's number and the entry's tag together hold all of it, so a match is never a collision.

#![expect(
    unsafe_code,
    reason = "the buckets are atomics in mapped huge pages, indexed unchecked in the hottest loop"
)]

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;

use crate::engine::memory;

const TAG_SHIFT: u32 = 22;
const WORK_MASK: u64 = 31;
const SAMPLE_BUCKETS: usize = 32;

type Bucket = [AtomicU64; 4];

/// What is proven about the mover's gain. From the low end: 5 bits for the logarithm of the work
/// that it took, 3 for the move, 7 for the lower bound, 7 for the complement of the upper bound,
/// and the tag. Zero therefore means that nothing is known.
#[derive(Clone, Copy)]
pub struct Entry(u64);

impl Entry {
    #[inline(always)]
    pub fn lower(self) -> i32 {
        (self.0 >> 8) as i32 & 127
    }

    #[inline(always)]
    pub fn upper(self) -> i32 {
        !(self.0 >> 15) as i32 & 127
    }

    /// A move that gains at least `lower`, unless that is zero.
    #[inline(always)]
    pub fn slot(self) -> usize {
        (self.0 >> 5) as usize & 7
    }
}

/// Where one position's entry belongs.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    bucket: &'a Bucket,
    tag: u64,
}

/// A table for keys of `KEY_BITS` bits.
pub struct Buckets<const KEY_BITS: u32> {
    /// Owns what `buckets` points to.
    _memory: MmapMut,
    buckets: *const Bucket,
    index_shift: u32,
}

// SAFETY: the pointer leads to atomics in memory that the value owns.
unsafe impl<const KEY_BITS: u32> Send for Buckets<KEY_BITS> {}
// SAFETY: as above.
unsafe impl<const KEY_BITS: u32> Sync for Buckets<KEY_BITS> {}

impl<const KEY_BITS: u32> Buckets<KEY_BITS> {
    /// How many high bits of the key the tag has no room for. The bucket's number must supply them.
    const TAG_OFFSET: u32 = KEY_BITS - (64 - TAG_SHIFT);
    const FEWEST: usize = 1 << Self::TAG_OFFSET;

    /// The largest table within `bytes`, unless that has too few buckets for the keys.
    pub fn new(bytes: usize) -> io::Result<Self> {
        let bits = (bytes / size_of::<Bucket>()).max(Self::FEWEST).ilog2();
        let mut memory = memory::zeroed(size_of::<Bucket>() << bits)?;
        Ok(Buckets { buckets: memory.as_mut_ptr().cast(), _memory: memory, index_shift: 64 - bits })
    }

    fn all(&self) -> &[Bucket] {
        // SAFETY: `new` allocated this many buckets; the rest is as in `place`.
        unsafe { std::slice::from_raw_parts(self.buckets, 1 << (64 - self.index_shift)) }
    }

    /// Judged by a sample, which is cheap enough to take during a search.
    pub fn is_half_full(&self) -> bool {
        let sample = self.all()[..SAMPLE_BUCKETS].as_flattened();
        2 * sample.iter().filter(|word| word.load(Relaxed) != 0).count() > sample.len()
    }

    /// Moves every entry to the largest table within `bytes`, which is never a smaller one.
    pub fn grow(&mut self, bytes: usize) -> io::Result<()> {
        let larger = Self::new(bytes.max(size_of_val(self.all())))?;
        for (index, bucket) in self.all().iter().enumerate() {
            for (way, word) in bucket.iter().map(|word| word.load(Relaxed)).enumerate() {
                if word != 0 {
                    let tag = word >> TAG_SHIFT << TAG_SHIFT;
                    let scrambled = (index as u64) << self.index_shift | tag >> Self::TAG_OFFSET;
                    // A new bucket draws on one old bucket alone, so no two entries meet.
                    let bucket = &larger.all()[(scrambled >> larger.index_shift) as usize];
                    bucket[way].store(word, Relaxed);
                }
            }
        }
        *self = larger;
        Ok(())
    }

    #[inline(always)]
    pub fn place(&self, key: u64) -> Place<'_> {
        // Multiplying by an odd number permutes the keys.
        let scrambled = (key << (64 - KEY_BITS)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        // SAFETY: the index has as many bits as `new` allocated buckets for. The memory is aligned
        // to a page, starts as zeros, and is only ever reached through these atomics.
        let bucket = unsafe { &*self.buckets.add((scrambled >> self.index_shift) as usize) };
        Place { bucket, tag: scrambled << Self::TAG_OFFSET }
    }
}

impl Place<'_> {
    #[inline(always)]
    pub fn prefetch(self) {
        memory::prefetch(self.bucket);
    }

    #[inline(always)]
    fn holds(self, word: u64) -> bool {
        (word ^ self.tag) >> TAG_SHIFT == 0
    }

    #[inline(always)]
    pub fn read(self) -> Entry {
        let words = self.bucket.iter().rev().map(|word| word.load(Relaxed));
        Entry(
            words.fold(0, |found, word| {
                std::hint::select_unpredictable(self.holds(word), word, found)
            }),
        )
    }

    /// Adds to what is known. `slot` gains at least `lower`, and finding out took `nodes`.
    #[inline(always)]
    pub fn write(self, lower: i32, upper: i32, slot: usize, nodes: u64) {
        // The position's own entry if it has one, otherwise the one that is cheapest to lose.
        let mut cheapest = u64::MAX;
        for (index, word) in self.bucket.iter().enumerate() {
            let word = word.load(Relaxed);
            let worth =
                std::hint::select_unpredictable(self.holds(word), 0, (word & WORK_MASK) + 1);
            cheapest = cheapest.min(worth << 2 | index as u64);
        }
        let target = &self.bucket[cheapest as usize & 3];
        let word = target.load(Relaxed);
        let old = Entry(if self.holds(word) { word } else { 0 });
        if old.0 != word {
            self.age(nodes);
        }
        let (lower, slot) =
            if lower > old.lower() { (lower, slot) } else { (old.lower(), old.slot()) };
        let upper = upper.min(old.upper());
        let work = u64::from((2 * nodes + 1).ilog2()).max(old.0 & WORK_MASK);
        let bounds = (lower as u64) << 8 | (!upper as u64 & 127) << 15;
        target.store(self.tag | bounds | (slot as u64) << 5 | work.min(WORK_MASK), Relaxed);
    }

    /// Wears down one entry of a full bucket, so that old games do not hold the table for ever.
    fn age(self, nodes: u64) {
        let entry = &self.bucket[((self.tag >> 60) ^ nodes) as usize & 3];
        let word = entry.load(Relaxed);
        entry.store(word - u64::from(word & WORK_MASK > 1), Relaxed);
    }
}
