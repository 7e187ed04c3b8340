//! What proofs have found so far. Each entry holds its whole key, so a match is never a collision.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::engine::oware::board::Board;
use crate::locks::locked;

/// That one side can force a margin from a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Claim {
    pub board: Board,
    /// From `ClaimTable::new_history`, since a claim is only true of one game so far.
    pub history: u64,
    /// The claimant's final margin is to be at least this.
    pub least: i8,
    /// The claimant is the side to move at the root.
    pub by_root: bool,
    /// The claimant is the side to move on this board.
    pub by_mover: bool,
    /// The board follows a capture, so nothing before it can come round again.
    pub fresh: bool,
}

impl Claim {
    /// The same claim one move later.
    pub fn after(self, board: Board) -> Claim {
        let fresh = board.lead() != -self.board.lead();
        Claim { board, by_mover: !self.by_mover, fresh, ..self }
    }
}

#[derive(Clone, Copy)]
pub enum Finding {
    Proven,
    /// No proof was found within so many choices, which disproves nothing.
    Unproven(u8),
}

type Entry = Mutex<Option<(Claim, Finding)>>;

pub struct ClaimTable {
    entries: Box<[Entry]>,
    histories: AtomicU64,
}

impl ClaimTable {
    pub fn new(bytes: usize) -> ClaimTable {
        let count = bytes / size_of::<Entry>();
        let entries = (0..count.max(1)).map(|_| Mutex::new(None)).collect();
        ClaimTable { entries, histories: AtomicU64::new(0) }
    }

    pub fn new_history(&self) -> u64 {
        self.histories.fetch_add(1, Relaxed)
    }

    pub fn get(&self, claim: Claim) -> Option<Finding> {
        locked(self.entry(claim)).filter(|(known, _)| *known == claim).map(|(_, finding)| finding)
    }

    pub fn put(&self, claim: Claim, finding: Finding) {
        *locked(self.entry(claim)) = Some((claim, finding));
    }

    fn entry(&self, claim: Claim) -> &Entry {
        let flags = [claim.by_root, claim.by_mover, claim.fresh];
        let question = flags.iter().fold(claim.least as u8 as u64, |all, &it| 2 * all + it as u64);
        &self.entries[((claim.board.hash() >> 32 ^ question) % self.entries.len() as u64) as usize]
    }
}
