//! The question "what is best here?", answered in slices of time by the book, a proof or an estimate.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{io, thread};

use super::book::Book;
use super::busy_nodes::BusyNodes;
use super::estimate::{Estimate, EstimateTable, Estimator};
use super::evaluation::{Evaluator, STONE};
use super::proof::{Bounds, Prover};
use super::transposition::TranspositionTable;
use crate::engine::interface::{SearchResult, Stop};
use crate::engine::kalah::board::{Board, Variant, pit_of};
use crate::engine::kalah::endgame::tables::Endgame;
use crate::rules::{Pit, Position, Rules};

/// How many turns the first estimate looks ahead. It starts the proof near the truth.
const FIRST_DEPTH: u8 = 5;
/// No game lasts this many turns beyond the tables.
const LAST_DEPTH: u8 = 100;

/// What searches remember, across positions, threads and variants.
pub struct HashTables {
    pub proofs: TranspositionTable,
    pub estimates: EstimateTable,
}

impl HashTables {
    pub fn new(hash_bytes: usize) -> io::Result<HashTables> {
        HashTables::starting_at(hash_bytes, hash_bytes)
    }

    /// For an owner who grows the proofs' table from `first_bytes` to `hash_bytes` later.
    pub fn starting_at(first_bytes: usize, hash_bytes: usize) -> io::Result<HashTables> {
        Ok(HashTables {
            proofs: TranspositionTable::new(first_bytes)?,
            estimates: EstimateTable::new(hash_bytes / 32)?,
        })
    }
}

/// What one slice of thinking may use.
#[derive(Clone, Copy)]
pub struct SearchContext<'a> {
    pub hashes: &'a HashTables,
    pub endgame: &'a Endgame,
    pub stop: Stop<'a>,
}

#[derive(Clone)]
pub struct Analysis {
    position: Position,
    variant: Variant,
    board: Board,
    /// The mover's lead in the stores.
    lead: i32,
    bounds: Bounds,
    estimate: Estimate,
    pub nodes: u64,
}

impl Analysis {
    /// `None` once the game is over.
    pub fn new(rules: Rules, position: Position) -> Option<Analysis> {
        let mover = position.turn()?;
        let (variant, board) = (Variant::of(rules), Board::of(&position, mover));
        let bounds = Bounds::unknown(board);
        let margin = Evaluator::of(variant).margin(board);
        let estimate = Estimate { margin, slot: bounds.slot, depth: 0 };
        let lead = i32::from(position.lead(mover));
        Some(Analysis { position, variant, board, lead, bounds, estimate, nodes: 0 })
    }

    /// Takes the answer from the opening book, if it is there.
    pub fn with_book(self) -> Analysis {
        self.with(Book::bundled())
    }

    pub fn with(self, book: &Book) -> Analysis {
        let bounds = book.find(self.board.key(self.variant.id())).unwrap_or(self.bounds);
        Analysis { bounds, ..self }
    }

    /// Adds a proven answer to a book.
    pub fn add_to(&self, book: &mut Book) {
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
    pub fn prove(&mut self, context: SearchContext) {
        self.prepare(context);
        let mut prover = Prover::new(&context.hashes.proofs, context.endgame, context.stop);
        prover.solve(self.board, self.guess(), &mut self.bounds);
        self.nodes += prover.nodes;
    }

    /// Works on the proof with several threads, until one of them is done or they are stopped.
    pub fn prove_in_parallel(&mut self, context: SearchContext, threads: usize) {
        if threads == 1 {
            return self.prove(context);
        }
        self.prepare(context);
        let (board, guess, known) = (self.board, self.guess(), self.bounds);
        let (busy, done) = (BusyNodes::new(), AtomicBool::new(false));
        let work = || {
            let stop = || done.load(Relaxed) || (context.stop)();
            let mut prover =
                Prover::new(&context.hashes.proofs, context.endgame, &stop).in_parallel(&busy);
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
    fn prepare(&mut self, context: SearchContext) {
        self.deepen_to(FIRST_DEPTH, context);
    }

    /// Improves the estimate until stopped. Returns whether it could still be improved.
    pub fn deepen(&mut self, context: SearchContext) -> bool {
        self.deepen_to(LAST_DEPTH, context);
        self.estimate.depth < LAST_DEPTH
    }

    fn deepen_to(&mut self, depth: u8, context: SearchContext) {
        let evaluator = Evaluator::of(self.variant);
        let mut estimator =
            Estimator::new(evaluator, &context.hashes.estimates, context.endgame, context.stop);
        while !self.is_proven()
            && self.estimate.depth < depth
            && let Some(deeper) = estimator.estimate(self.board, self.estimate.depth + 1)
        {
            self.estimate = deeper;
        }
        self.nodes += estimator.nodes;
    }

    pub fn result(&self) -> SearchResult {
        let gain = self.guess();
        // A move that is proven to reach the estimate is better than one that is thought to.
        let trust_proof = self.is_proven() || (self.bounds.lower >= gain && gain > 0);
        let slot = if trust_proof { self.bounds.slot } else { self.estimate.slot };
        SearchResult {
            best: pit_of(slot, &self.position),
            margin: (self.lead + 2 * gain - self.board.stones()) as i8,
            exact: self.is_proven(),
        }
    }
}
