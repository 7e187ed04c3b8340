//! The exact search. It asks only whether the mover can gain so many of the stones in play: a null
//! window whose steps are two stones of margin, on boards that need no stores.

use super::busy_nodes::BusyNodes;
use super::claim::Claim;
use super::effort::Forecaster;
use super::ordering::{MoveOrder, Outlook};
use super::slots::Slots;
use super::transposition::TranspositionTable;
use crate::engine::interface::Stop;
use crate::engine::kalah::board::{Board, Child, SowingTable};
use crate::engine::kalah::endgame::tables::{Cell, Endgame};
use crate::engine::transposition::Place;

/// How many nodes pass between two questions to `Stop`.
pub const POLL_NODES: u64 = 1024;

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

pub struct Prover<'a> {
    sowings: &'static SowingTable,
    forecaster: Forecaster<'a>,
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
            forecaster: Forecaster::bundled(endgame),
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
        let (gain, slot) = self.search(board, board.stones(), need, place, Outlook::Open);
        if !self.stopped {
            let (lower, upper) = if gain >= need { (gain, bounds.upper) } else { (0, gain) };
            bounds.narrow(Bounds { lower, upper, slot });
        }
    }

    /// A lower bound of at least `need` with its move, or else an upper bound below `need`.
    fn search(
        &mut self,
        board: Board,
        stones: i32,
        need: i32,
        place: Place<'a>,
        outlook: Outlook,
    ) -> (i32, usize) {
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
        let (gain, slot) = self.expand(board, stones, need, place, outlook);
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
        outlook: Outlook,
    ) -> (i32, usize) {
        let mut best = 0;
        let (mut children, mut places) = ([Child::default(); 8], [place; 8]);
        let mut cells = [Cell::ZERO; 8];
        let (mut in_table, mut open) = (Slots::NONE, Slots::NONE);

        // Every child's memory is requested before any is read, so that the waits overlap.
        for slot in board.moves() {
            let child = self.sowings.sow(board, stones, slot);
            if child.score >= need {
                return (child.score, slot);
            }
            children[slot] = child;
            if child.score + child.left < need {
                best = best.max(child.score + child.left);
            } else if child.left <= self.table_stones {
                cells[slot] = self.endgame.cell(child.board, child.left);
                cells[slot].prefetch();
                in_table.insert(slot);
            } else {
                places[slot] = self.place(child.board, child.left);
                places[slot].prefetch();
                open.insert(slot);
            }
        }
        for slot in in_table.iter() {
            let gain = children[slot].gain(cells[slot].gain());
            if gain >= need {
                return (gain, slot);
            }
            best = best.max(gain);
        }
        for slot in open.iter() {
            let (child, known) = (&children[slot], places[slot].read());
            let (one, other) = (child.gain(known.lower()), child.gain(known.upper()));
            if one.min(other) >= need {
                return (one.min(other), slot);
            }
            if one.max(other) < need {
                best = best.max(one.max(other));
                open.remove(slot);
            }
        }
        if open.is_empty() {
            return (best, 0);
        }

        let claim = Claim { board, stones, need, claimant_moves: true };
        let outlook = outlook.checked(&self.forecaster, claim);
        let mut order = MoveOrder::new(&self.forecaster, claim, outlook, &children, open);
        let busy = self.busy.filter(|_| stones > self.near_stones);
        let (mut first, mut not_yet_left) = (true, open);
        while let Some(slot) = order.next() {
            let child = children[slot];
            if let Some(busy) = busy {
                let known = place.read();
                if known.lower() >= need {
                    return (known.lower(), known.slot());
                }
                // All threads join in the first move, since the others matter only if it fails.
                if !first && not_yet_left.remove(slot) && busy.is_busy(child.board.key(0)) {
                    order.leave_for_last(slot);
                    continue;
                }
                busy.enter(child.board.key(0));
            }
            first = false;
            let (next_need, next_outlook) = (child.need(need), outlook.after(&child));
            let (next_gain, _) =
                self.search(child.board, child.left, next_need, places[slot], next_outlook);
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
