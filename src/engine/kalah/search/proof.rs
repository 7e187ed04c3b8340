//! The exact search. It asks only whether the mover can gain so many of the stones in play: a null
//! window whose steps are two stones of margin, on boards that need no stores.

use super::busy_nodes::BusyNodes;
use super::evaluation::Evaluator;
use super::transposition::TranspositionTable;
use crate::engine::interface::Stop;
use crate::engine::kalah::board::{Board, Child, SowingTable};
use crate::engine::kalah::endgame::tables::{Cell, Endgame};
use crate::engine::transposition::Place;
use crate::rules::MAX_PITS;

/// How many nodes pass between two questions to `Stop`.
pub const POLL_NODES: u64 = 1024;

/// More than any move's priority, so a rank below it marks a move that was left for later.
const LATER: i32 = 1 << 20;

/// What is proven of the mover's gain so far. It outlives an interrupted search.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
    /// A move that gains at least `lower`.
    pub slot: usize,
}

impl Bounds {
    pub fn unknown(board: Board) -> Bounds {
        Bounds { lower: 0, upper: board.stones(), slot: board.moves().next().unwrap_or(0) }
    }

    /// Adds what another search has proven of the same board.
    pub fn narrow(&mut self, other: Bounds) {
        self.upper = self.upper.min(other.upper);
        if other.lower > self.lower {
            (self.lower, self.slot) = (other.lower, other.slot);
        }
    }

    pub fn is_exact(&self) -> bool {
        self.lower == self.upper
    }
}

/// A move whose outcome needs a search.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    child: Child,
    place: Place<'a>,
}

pub struct Prover<'a> {
    sowings: &'static SowingTable,
    evaluator: &'static Evaluator,
    hash: &'a TranspositionTable,
    endgame: &'a Endgame,
    busy: Option<&'a BusyNodes>,
    table_stones: i32,
    /// Boards with at most this many stones are near the end of their line.
    near_stones: i32,
    stop: Stop<'a>,
    stopped: bool,
    pub nodes: u64,
}

impl<'a> Prover<'a> {
    pub fn new(hash: &'a TranspositionTable, endgame: &'a Endgame, stop: Stop<'a>) -> Prover<'a> {
        let (variant, table_stones) = (endgame.variant(), i32::from(endgame.stones()));
        Prover {
            sowings: variant.sowing_table(),
            evaluator: Evaluator::of(variant),
            hash,
            endgame,
            busy: None,
            table_stones,
            near_stones: table_stones + variant.reach() / 3,
            stop,
            stopped: false,
            nodes: 0,
        }
    }

    pub fn in_parallel(self, busy: &'a BusyNodes) -> Prover<'a> {
        Prover { busy: Some(busy), ..self }
    }

    #[inline(always)]
    fn place(&self, board: Board, stones: i32) -> Place<'a> {
        let table = if stones <= self.near_stones { &self.hash.near } else { &self.hash.far };
        table.place(board.key(self.sowings.id))
    }

    /// Narrows `bounds` from `guess` until they meet or the search is stopped.
    pub fn solve(&mut self, board: Board, guess: i32, bounds: &mut Bounds) {
        while !bounds.is_exact() && !self.stopped {
            self.test(board, guess.clamp(bounds.lower + 1, bounds.upper), bounds);
        }
    }

    /// Moves one of `bounds` past the question whether the mover can gain `need`, unless stopped.
    pub fn test(&mut self, board: Board, need: i32, bounds: &mut Bounds) {
        let place = self.place(board, board.stones());
        let (gain, slot) = self.search(board, board.stones(), need, place);
        if !self.stopped {
            let (lower, upper) = if gain >= need { (gain, bounds.upper) } else { (0, gain) };
            bounds.narrow(Bounds { lower, upper, slot });
        }
    }

    /// A lower bound of at least `need` with its move, or else an upper bound below `need`.
    fn search(&mut self, board: Board, stones: i32, need: i32, place: Place<'a>) -> (i32, usize) {
        let known = place.read();
        if known.lower() >= need {
            return (known.lower(), known.slot());
        }
        if known.upper() < need {
            return (known.upper(), 0);
        }
        let first_node = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_NODES) && (self.stop)() {
            self.stopped = true;
            return (0, 0);
        }
        let (gain, slot) = self.expand(board, stones, need, place);
        if !self.stopped {
            let (lower, upper) = if gain >= need { (gain, stones) } else { (0, gain) };
            place.write(lower, upper, slot, self.nodes - first_node);
        }
        (gain, slot)
    }

    #[inline(always)]
    fn expand(&mut self, board: Board, stones: i32, need: i32, place: Place<'a>) -> (i32, usize) {
        let mut best = 0;
        let mut candidates = [Candidate { child: Child::default(), place }; 8];
        let mut cells = [Cell::ZERO; 8];
        let (mut in_table, mut in_hash) = (0_u32, 0_u32);

        // Every child's memory is requested before any is read, so that the waits overlap.
        for slot in board.moves() {
            let child = self.sowings.sow(board, stones, slot);
            if child.score >= need {
                return (child.score, slot);
            }
            candidates[slot].child = child;
            if child.score + child.left < need {
                best = best.max(child.score + child.left);
            } else if child.left <= self.table_stones {
                cells[slot] = self.endgame.cell(child.board, child.left);
                cells[slot].prefetch();
                in_table |= 1 << slot;
            } else {
                candidates[slot].place = self.place(child.board, child.left);
                candidates[slot].place.prefetch();
                in_hash |= 1 << slot;
            }
        }
        for slot in slots(in_table) {
            let gain = candidates[slot].child.gain(cells[slot].gain());
            if gain >= need {
                return (gain, slot);
            }
            best = best.max(gain);
        }
        for slot in slots(in_hash) {
            let Candidate { child, place } = &candidates[slot];
            let known = place.read();
            let (one, other) = (child.gain(known.lower()), child.gain(known.upper()));
            if one.min(other) >= need {
                return (one.min(other), slot);
            }
            if one.max(other) < need {
                best = best.max(one.max(other));
                in_hash ^= 1 << slot;
            }
        }
        let mut order = [0_i32; 8];
        for slot in slots(in_hash) {
            let only = in_hash.is_power_of_two();
            let child = &candidates[slot].child;
            let priority = if only { 0 } else { self.evaluator.priority(child, slot) };
            order[slot] = (priority + 2 * LATER) << 3 | slot as i32;
        }

        let busy = self.busy.filter(|_| stones > self.near_stones);
        let mut first = true;
        while let next @ 1.. = order[..MAX_PITS].iter().copied().fold(0, i32::max) {
            let slot = next as usize & 7;
            let Candidate { child, place: child_place } = candidates[slot];
            order[slot] = 0;
            if let Some(busy) = busy {
                let known = place.read();
                if known.lower() >= need {
                    return (known.lower(), known.slot());
                }
                // All threads join in the first move, since the others matter only if it fails.
                if !first && next >> 3 > LATER && busy.is_busy(child.board.key(0)) {
                    order[slot] = 8 | slot as i32;
                    continue;
                }
                busy.enter(child.board.key(0));
            }
            first = false;
            let (next_gain, _) =
                self.search(child.board, child.left, child.need(need), child_place);
            if let Some(busy) = busy {
                busy.leave(child.board.key(0));
            }
            let gain = child.gain(next_gain);
            if gain >= need || self.stopped {
                return (gain, slot);
            }
            best = best.max(gain);
        }
        (best, 0)
    }
}

/// The set bits of a mask of slots.
#[inline(always)]
fn slots(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = (mask != 0).then(|| mask.trailing_zeros() as usize & 7)?;
        mask &= mask - 1;
        Some(slot)
    })
}
