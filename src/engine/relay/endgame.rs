//! The exact gain on boards of few stones, worked out as proofs come to them. Avalanche has no captures,
//! so its endings are long, and without this they would be most of a proof.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::board::{Board, Child};
use super::meter::{Meter, Paused};
use super::variant::Variant;
use crate::engine::memory;
use crate::rules::MOST_COLUMNS;

/// Filling a table of more stones would take longer than any proof that it helps.
const MOST_STONES: u8 = 16;
/// How many cells may be filled for each node that proofs have searched.
const CELLS_A_NODE: u64 = 3;

/// All threads fill it at once. Two that race for a cell write the same value.
pub struct Endgame {
    variant: &'static Variant,
    /// By rank: the gain plus one, or zero until that is known.
    cells: Box<[AtomicU8]>,
    /// The most stones that proofs look up here so far.
    stones: AtomicU8,
    searched: AtomicU64,
}

impl Endgame {
    /// The largest table within `bytes`.
    pub fn new(variant: &'static Variant, bytes: usize) -> Endgame {
        let sizes = (0..=MOST_STONES).map(|stones| variant.boards_up_to(stones));
        let size = sizes.take_while(|&size| size <= bytes as u64).last().unwrap_or(1);
        let cells = (0..size).map(|_| AtomicU8::new(0)).collect();
        Endgame { variant, cells, stones: AtomicU8::new(0), searched: AtomicU64::new(0) }
    }

    #[inline(always)]
    pub fn stones(&self) -> u8 {
        self.stones.load(Relaxed)
    }

    /// Lets the table in use grow with the work that proofs have done, so that a short proof never
    /// waits for a large table.
    pub fn note_search(&self, nodes: u64) {
        let earned = (self.searched.fetch_add(nodes, Relaxed) + nodes) * CELLS_A_NODE;
        let next = self.stones() + 1;
        if self.variant.boards_up_to(next) <= earned.min(self.cells.len() as u64) {
            self.stones.fetch_max(next, Relaxed);
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, rank: u64) {
        memory::prefetch(&self.cells[rank as usize]);
    }

    /// The mover's gain, if the table has it already.
    #[inline(always)]
    pub fn known(&self, rank: u64) -> Option<u8> {
        self.cells.get(usize::try_from(rank).ok()?)?.load(Relaxed).checked_sub(1)
    }

    /// The mover's gain on a board of no more than `stones()`.
    #[inline(always)]
    pub fn gain(&self, board: Board, rank: u64, meter: &mut Meter) -> Result<u8, Paused> {
        self.known(rank).map_or_else(|| self.fill(board, rank, meter), Ok)
    }

    fn fill(&self, board: Board, rank: u64, meter: &mut Meter) -> Result<u8, Paused> {
        let (stones, mut best) = (board.stones(), 0);
        let mut children = [(Child::default(), 0); MOST_COLUMNS];
        // Every child's cell is requested before any is read, so that the waits overlap.
        for (entry, slot) in children.iter_mut().zip(board.moves()) {
            let child = self.variant.sow(board, stones, slot);
            *entry = (child, self.variant.rank(child.board));
            self.prefetch(entry.1);
        }
        for (child, rank) in &children[..board.move_count().into()] {
            best = best.max(child.gain(self.gain(child.board, *rank, meter)?));
        }
        self.cells[rank as usize].store(best + 1, Relaxed);
        meter.nodes += 1;
        meter.check().map(|()| best)
    }
}
