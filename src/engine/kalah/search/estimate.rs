//! A search to a limited depth, for positions whose proof does not fit the time.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::evaluation::{Evaluator, STONE};
use super::proof::POLL_NODES;
use crate::engine::interface::Stop;
use crate::engine::kalah::board::{Board, Child, SowingTable};
use crate::engine::kalah::endgame::tables::Endgame;
use crate::rules::MAX_PITS;

const INFINITE: i32 = 1 << 14;

/// The outcome of a search to one depth.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The mover's margin from the stones in play, in parts of a `STONE`.
    pub margin: i32,
    pub slot: usize,
    pub depth: u8,
}

/// Estimates of earlier searches. They are kept apart from the proofs, so a collision here can only
/// spoil a guess.
pub struct EstimateTable(Box<[AtomicU64]>);

#[derive(Clone, Copy)]
struct Entry {
    estimate: Estimate,
    at_least: bool,
    at_most: bool,
}

impl EstimateTable {
    pub fn new(bytes: usize) -> io::Result<EstimateTable> {
        let (mut words, count) = (Vec::new(), (bytes / size_of::<AtomicU64>()).max(1));
        words.try_reserve_exact(count)?;
        words.resize_with(count, AtomicU64::default);
        Ok(EstimateTable(words.into()))
    }

    /// The word for a key, and the tag that marks it as that key's.
    fn find(&self, key: u64) -> (&AtomicU64, u64) {
        let scrambled = (key ^ key >> 27).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (&self.0[(((scrambled >> 32) * self.0.len() as u64) >> 32) as usize], scrambled << 29)
    }

    fn read(&self, key: u64) -> Option<Entry> {
        let (word, tag) = self.find(key);
        let word = word.load(Relaxed);
        let (margin, slot) = (i32::from(word as i16), (word >> 24) as usize & 7);
        let estimate = Estimate { margin, slot, depth: (word >> 16) as u8 };
        let (at_least, at_most) = (word >> 27 & 1 == 1, word >> 28 & 1 == 1);
        ((word ^ tag) >> 29 == 0).then_some(Entry { estimate, at_least, at_most })
    }

    fn write(&self, key: u64, Entry { estimate, at_least, at_most }: Entry) {
        let (word, tag) = self.find(key);
        // A deeper entry gives way only now and then, so it outlasts a pause but not the next game.
        let old = word.load(Relaxed);
        let deeper_by = ((old >> 16) as u8).saturating_sub(estimate.depth).min(12);
        if (old ^ tag) >> 29 != 0 && (tag >> 40).trailing_zeros() < u32::from(deeper_by) {
            return;
        }
        let kind = u64::from(at_least) << 27 | u64::from(at_most) << 28;
        let search = (estimate.slot as u64) << 24 | u64::from(estimate.depth) << 16;
        word.store(tag | kind | search | u64::from(estimate.margin as u16), Relaxed);
    }
}

pub struct Estimator<'a> {
    sowings: &'static SowingTable,
    evaluator: &'a Evaluator,
    table: &'a EstimateTable,
    endgame: &'a Endgame,
    stop: Stop<'a>,
    stopped: bool,
    pub nodes: u64,
}

impl<'a> Estimator<'a> {
    pub fn new(
        evaluator: &'a Evaluator,
        table: &'a EstimateTable,
        endgame: &'a Endgame,
        stop: Stop<'a>,
    ) -> Estimator<'a> {
        let sowings = endgame.variant().sowing_table();
        Estimator { sowings, evaluator, table, endgame, stop, stopped: false, nodes: 0 }
    }

    /// Searches `depth` turns ahead, unless stopped.
    pub fn estimate(&mut self, board: Board, depth: u8) -> Option<Estimate> {
        let estimate = self.search(board, depth, -INFINITE, INFINITE, true);
        (!self.stopped).then_some(estimate)
    }

    fn search(&mut self, board: Board, depth: u8, alpha: i32, beta: i32, root: bool) -> Estimate {
        let (key, stones) = (board.key(self.sowings.id), board.stones());
        let entry = self.table.read(key);
        if let Some(Entry { estimate, at_least, at_most }) = entry
            && !root
            && estimate.depth >= depth
            && ((at_least && (at_most || estimate.margin >= beta))
                || (at_most && estimate.margin <= alpha))
        {
            return estimate;
        }
        self.nodes += 1;
        self.stopped |= self.nodes.is_multiple_of(POLL_NODES) && (self.stop)();

        let favourite = entry.map(|entry| entry.estimate.slot);
        let mut moves = [(i32::MIN, 0, Child::default()); MAX_PITS];
        let mut count = 0;
        for slot in board.moves() {
            let child = self.sowings.sow(board, stones, slot);
            let first = Some(slot) == favourite;
            let priority = if first {
                i32::MAX
            } else {
                (child.score + 8 * i32::from(child.again)) * 8 + slot as i32
            };
            moves[count] = (priority, slot, child);
            count += 1;
        }
        moves[..count].sort_unstable_by_key(|(priority, ..)| std::cmp::Reverse(*priority));

        let mut best = Estimate { margin: -INFINITE, slot: moves[0].1, depth };
        for (tried, (_, slot, child)) in moves[..count].iter().enumerate() {
            let floor = alpha.max(best.margin);
            // Later moves are expected to fail, which a null window shows more cheaply.
            let ceiling = if tried == 0 { beta } else { floor + 1 };
            let mut margin = self.after(stones, child, depth, floor, ceiling);
            if margin >= ceiling && margin < beta {
                margin = self.after(stones, child, depth, floor, beta);
            }
            if self.stopped {
                return best;
            }
            if margin > best.margin {
                (best.margin, best.slot) = (margin, *slot);
            }
            if margin >= beta {
                break;
            }
        }
        let (at_least, at_most) = (best.margin > alpha, best.margin < beta);
        self.table.write(key, Entry { estimate: best, at_least, at_most });
        best
    }

    /// The mover's margin after one move from a board of `stones`.
    fn after(&mut self, stones: i32, child: &Child, depth: u8, alpha: i32, beta: i32) -> i32 {
        if child.left <= i32::from(self.endgame.stones()) {
            let next = (child.left > 0).then(|| self.endgame.cell(child.board, child.left).gain());
            return (2 * child.gain(next.unwrap_or(0)) - stones) * STONE;
        }
        let score = child.score * STONE;
        if child.again {
            score + self.search(child.board, depth, alpha - score, beta - score, false).margin
        } else if depth > 1 {
            score - self.search(child.board, depth - 1, score - beta, score - alpha, false).margin
        } else {
            score - self.evaluator.margin(child.board)
        }
    }
}
