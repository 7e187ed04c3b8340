//! The exact search. It asks only whether the mover can gain so many of the stones in play: a null
//! window whose steps are two stones of margin, on boards that need no stores.

use super::board::{Board, Child, Sower};
use super::endgame::{Cell, Endgame};
use super::evaluation::Evaluator;
use super::hash::{Hash, Place};
use crate::rules::MAX_PITS;

/// Asked now and then whether to give up.
pub(super) type Stop<'a> = &'a dyn Fn() -> bool;

/// How many nodes pass between two questions to `Stop`.
pub(super) const POLL_NODES: u64 = 1024;

/// What is proven of the mover's gain so far. It outlives an interrupted search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
    /// A move that gains at least `lower`.
    pub slot: usize,
}

impl Bounds {
    pub fn unknown(board: Board) -> Bounds {
        Bounds { lower: 0, upper: board.stones(), slot: board.moves().next().unwrap_or(0) }
    }

    pub fn is_exact(&self) -> bool {
        self.lower == self.upper
    }
}

/// A move whose outcome needs a search.
#[derive(Clone, Copy)]
struct Open<'a> {
    child: Child,
    place: Place<'a>,
}

pub(super) struct Prover<'a> {
    sower: &'static Sower,
    evaluator: &'static Evaluator,
    hash: &'a Hash,
    endgame: &'a Endgame,
    table_stones: i32,
    stop: Stop<'a>,
    stopped: bool,
    pub nodes: u64,
}

impl<'a> Prover<'a> {
    pub fn new(hash: &'a Hash, endgame: &'a Endgame, stop: Stop<'a>) -> Prover<'a> {
        let variant = endgame.variant();
        Prover {
            sower: variant.sower(),
            evaluator: Evaluator::of(variant),
            hash,
            endgame,
            table_stones: i32::from(endgame.stones()),
            stop,
            stopped: false,
            nodes: 0,
        }
    }

    /// Narrows `bounds` from `guess` until they meet or the search is stopped.
    pub fn solve(&mut self, board: Board, guess: i32, bounds: &mut Bounds) {
        while !bounds.is_exact() && !self.stopped {
            self.test(board, guess.clamp(bounds.lower + 1, bounds.upper), bounds);
        }
    }

    /// Moves one of `bounds` past the question whether the mover can gain `need`, unless stopped.
    pub fn test(&mut self, board: Board, need: i32, bounds: &mut Bounds) {
        let place = self.hash.place(board.key(self.sower.id));
        let (gain, slot) = self.search(board, board.stones(), need, place);
        if self.stopped {
        } else if gain >= need {
            (bounds.lower, bounds.slot) = (gain, slot);
        } else {
            bounds.upper = gain;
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
        let favourite = if known.lower() > 0 { known.slot() } else { MAX_PITS };
        let (gain, slot) = self.expand(board, stones, need, place, favourite);
        if !self.stopped {
            let (lower, upper) = if gain >= need { (gain, stones) } else { (0, gain) };
            place.write(lower, upper, slot, self.nodes - first_node);
        }
        (gain, slot)
    }

    #[inline(always)]
    fn expand(
        &mut self,
        board: Board,
        stones: i32,
        need: i32,
        place: Place<'a>,
        favourite: usize,
    ) -> (i32, usize) {
        let mut best = 0;
        let mut open = [Open { child: Child::default(), place }; 8];
        let mut cells = [Cell::ZERO; 8];
        let (mut in_table, mut in_hash) = (0_u32, 0_u32);
        let mut order = [0_i32; 8];

        // Every child's memory is requested before any is read, so that the waits overlap.
        for slot in board.moves() {
            let child = self.sower.sow(board, stones, slot);
            if child.score >= need {
                return (child.score, slot);
            }
            open[slot].child = child;
            if child.score + child.left < need {
                best = best.max(child.score + child.left);
            } else if child.left <= self.table_stones {
                cells[slot] = self.endgame.cell(child.board, child.left);
                cells[slot].prefetch();
                in_table |= 1 << slot;
            } else {
                open[slot].place = self.hash.place(child.board.key(self.sower.id));
                open[slot].place.prefetch();
                in_hash |= 1 << slot;
            }
        }
        for slot in slots(in_hash) {
            let bonus = if slot == favourite { 1 << 16 } else { 0 };
            let promise = self.evaluator.promise(&open[slot].child, slot) + bonus;
            order[slot] = (promise + (1 << 20)) << 3 | slot as i32;
        }
        for slot in slots(in_table) {
            let gain = open[slot].child.gain(cells[slot].gain());
            if gain >= need {
                return (gain, slot);
            }
            best = best.max(gain);
        }
        for slot in slots(in_hash) {
            let Open { child, place } = &open[slot];
            let known = place.read();
            let (one, other) = (child.gain(known.lower()), child.gain(known.upper()));
            if one.min(other) >= need {
                return (one.min(other), slot);
            }
            if one.max(other) < need {
                best = best.max(one.max(other));
                order[slot] = 0;
            }
        }
        while let next @ 1.. = order[..MAX_PITS].iter().copied().fold(0, i32::max) {
            let slot = next as usize & 7;
            order[slot] = 0;
            let Open { child, place } = open[slot];
            let rest = need - child.score;
            let child_need = if child.again { rest } else { child.left - rest + 1 };
            let gain = child.gain(self.search(child.board, child.left, child_need, place).0);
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
