//! The question "what is best here?", answered in slices of time by the book, a proof or an estimate.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{io, thread};

use super::board::{Board, Variant, pit_of};
use super::book::Book;
use super::crew::Crew;
use super::endgame::Endgame;
use super::estimate::{Estimate, Estimator, Notes};
use super::evaluation::{Evaluator, STONE};
use super::hash::Hash;
use super::proof::{Bounds, Prover, Stop};
use crate::rules::{Pit, Position, Rules};

/// How many turns the first estimate looks ahead. It starts the proof near the truth.
const FIRST_DEPTH: u8 = 5;
/// No game lasts this many turns beyond the tables.
const LAST_DEPTH: u8 = 100;

/// What searches remember, across positions, threads and variants.
pub(super) struct Memory {
    pub hash: Hash,
    pub notes: Notes,
}

impl Memory {
    pub fn new(hash_bytes: usize) -> io::Result<Memory> {
        Ok(Memory { hash: Hash::new(hash_bytes)?, notes: Notes::new(hash_bytes / 32)? })
    }
}

/// What one slice of thinking may use.
#[derive(Clone, Copy)]
pub(super) struct Desk<'a> {
    pub memory: &'a Memory,
    pub endgame: &'a Endgame,
    pub stop: Stop<'a>,
}

/// The best that is known of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    pub best: Pit,
    /// The mover's final margin, stores included.
    pub margin: i8,
    pub exact: bool,
}

#[derive(Clone)]
pub(super) struct Inquiry {
    position: Position,
    variant: Variant,
    board: Board,
    /// The mover's lead in the stores.
    lead: i32,
    bounds: Bounds,
    estimate: Estimate,
    pub nodes: u64,
}

impl Inquiry {
    /// `None` once the game is over.
    pub fn new(rules: Rules, position: Position) -> Option<Inquiry> {
        let mover = position.turn()?;
        let (variant, board) = (Variant::of(rules), Board::of(&position, mover));
        let bounds = Bounds::unknown(board);
        let margin = Evaluator::of(variant).margin(board);
        let estimate = Estimate { margin, slot: bounds.slot, depth: 0 };
        let lead = i32::from(position.lead(mover));
        Some(Inquiry { position, variant, board, lead, bounds, estimate, nodes: 0 })
    }

    /// Takes the answer from the opening book, if it is there.
    pub fn with_book(self) -> Inquiry {
        self.with(Book::bundled())
    }

    pub fn with(self, book: &Book) -> Inquiry {
        let bounds = book.find(self.board.key(self.variant.id())).unwrap_or(self.bounds);
        Inquiry { bounds, ..self }
    }

    /// Adds a proven answer to a book.
    pub fn enter_in(&self, book: &mut Book) {
        book.insert(self.board.key(self.variant.id()), self.bounds);
    }

    /// Notes that sowing `pit` is proven to end with `margin`.
    pub fn learn(&mut self, pit: Pit, margin: i8) {
        let gain = (i32::from(margin) - self.lead + self.board.stones()) / 2;
        let slot = self.board.moves().find(|&slot| pit_of(slot, &self.position) == pit);
        if let Some(slot) = slot.filter(|_| gain >= self.bounds.lower) {
            (self.bounds.lower, self.bounds.slot) = (gain, slot);
        }
    }

    pub fn is_proven(&self) -> bool {
        self.bounds.is_exact()
    }

    /// Whether a proof stands a chance within a second or two.
    pub fn is_within_reach(&self, endgame: &Endgame) -> bool {
        self.board.stones() <= i32::from(endgame.stones().max(20)) + self.variant.reach()
    }

    /// The gain that the mover most likely has.
    fn guess(&self) -> i32 {
        let gain = (self.estimate.margin + (self.board.stones() + 1) * STONE) / (2 * STONE);
        gain.clamp(self.bounds.lower, self.bounds.upper)
    }

    /// Works on the proof until it is done or stopped.
    pub fn prove(&mut self, desk: Desk) {
        self.prepare(desk);
        let mut prover = Prover::new(&desk.memory.hash, desk.endgame, desk.stop);
        prover.solve(self.board, self.guess(), &mut self.bounds);
        self.nodes += prover.nodes;
    }

    /// Works on the proof with several threads, until one of them is done or they are stopped.
    pub fn prove_together(&mut self, desk: Desk, threads: usize) {
        if threads == 1 {
            return self.prove(desk);
        }
        self.prepare(desk);
        let (board, guess, known) = (self.board, self.guess(), self.bounds);
        let (crew, done) = (Crew::new(), AtomicBool::new(false));
        let work = || {
            let stop = || done.load(Relaxed) || (desk.stop)();
            let mut prover = Prover::new(&desk.memory.hash, desk.endgame, &stop).in_crew(&crew);
            let mut bounds = known;
            prover.solve(board, guess, &mut bounds);
            done.store(true, Relaxed);
            (bounds, prover.nodes)
        };
        thread::scope(|scope| {
            // A thread that the system refuses is merely missed.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work);
            let helpers: Vec<_> = (1..threads).flat_map(spawn).collect();
            let own = work();
            for (bounds, nodes) in helpers.into_iter().flat_map(|helper| helper.join()).chain([own])
            {
                self.bounds.narrow(bounds);
                self.nodes += nodes;
            }
        });
    }

    /// Makes the first estimate.
    fn prepare(&mut self, desk: Desk) {
        self.deepen_to(FIRST_DEPTH, desk);
    }

    /// Improves the estimate until stopped. Returns whether it could still be improved.
    pub fn deepen(&mut self, desk: Desk) -> bool {
        self.deepen_to(LAST_DEPTH, desk);
        self.estimate.depth < LAST_DEPTH
    }

    fn deepen_to(&mut self, depth: u8, desk: Desk) {
        let evaluator = Evaluator::of(self.variant);
        let mut estimator = Estimator::new(evaluator, &desk.memory.notes, desk.endgame, desk.stop);
        while !self.is_proven()
            && self.estimate.depth < depth
            && let Some(deeper) = estimator.estimate(self.board, self.estimate.depth + 1)
        {
            self.estimate = deeper;
        }
        self.nodes += estimator.nodes;
    }

    pub fn finding(&self) -> Finding {
        let gain = self.guess();
        // A move that is proven to reach the estimate is better than one that is thought to.
        let trust_proof = self.is_proven() || (self.bounds.lower >= gain && gain > 0);
        let slot = if trust_proof { self.bounds.slot } else { self.estimate.slot };
        Finding {
            best: pit_of(slot, &self.position),
            margin: (self.lead + 2 * gain - self.board.stones()) as i8,
            exact: self.is_proven(),
        }
    }
}
