//! What is known of one position between slices: proven bounds, and an estimate within them.

use super::claims::ClaimTable;
use super::deepening::Deepening;
use super::estimate::Context;
use super::proof::Proof;
use super::prover::Aids;
use super::transposition::TranspositionTable;
use crate::engine::interface::{SearchResult, Stop};
use crate::engine::oware::board::{Board, pit_of};
use crate::engine::oware::endgame::tables::Endgame;
use crate::engine::oware::network::Network;
use crate::engine::oware::path::Path;
use crate::rules::{Game, Pit, Side};

/// With more seeds in play a proof is either short or hopeless.
const PROVABLE_SEEDS: i32 = 8;
/// A proof that has taken more nodes than this seldom ends.
const LONG_PROOF: u64 = 2_000_000;
/// Any position gets this many nodes for a proof, in case the game is about to end.
const SHORT_PROOF: u64 = 4_000;

/// The memory that all searches share.
pub struct HashTables {
    estimates: TranspositionTable,
    claims: ClaimTable,
}

impl HashTables {
    pub fn new(bytes: usize) -> HashTables {
        let (estimates, claims) = (TranspositionTable::new(bytes / 2), ClaimTable::new(bytes / 2));
        HashTables { estimates, claims }
    }
}

pub struct Analysis {
    root: Board,
    mover: Side,
    path: Path,
    estimate: Deepening,
    proof: Proof,
}

impl Analysis {
    /// `None` once the game is over.
    pub fn new(game: &Game) -> Option<Analysis> {
        let (mover, (path, root)) = (game.position().turn()?, Path::of(game)?);
        let (estimate, proof) = (Deepening::new(root), Proof::new(&path, root));
        Some(Analysis { root, mover, path, estimate, proof })
    }

    /// Works on the proof, or on the estimate once the proof has been given up.
    pub fn prove(&mut self, hashes: &HashTables, endgame: &Endgame, stop: Stop) {
        if self.estimate.nodes == 0 {
            // A moment's estimate, so that there is a sound move whenever time runs out.
            self.estimate(hashes, endgame, &|| true);
        }
        self.advance_proof(hashes, endgame, &|_| stop());
        if !self.proof.can_go_on() && !self.proof.is_complete() {
            self.estimate(hashes, endgame, stop);
        }
    }

    /// Improves the estimate until stopped. Returns whether it could still be improved.
    pub fn deepen(&mut self, hashes: &HashTables, endgame: &Endgame, stop: Stop) -> bool {
        if self.proof.nodes() < SHORT_PROOF {
            self.advance_proof(hashes, endgame, &|nodes| nodes >= SHORT_PROOF);
        }
        !self.proof.is_complete() && self.estimate(hashes, endgame, stop)
    }

    fn estimate(&mut self, hashes: &HashTables, endgame: &Endgame, stop: Stop) -> bool {
        let (network, table) = (Network::bundled(), &hashes.estimates);
        self.estimate.deepen(Context { network, endgame, table, stop }, &mut self.path)
    }

    fn advance_proof(
        &mut self,
        hashes: &HashTables,
        endgame: &Endgame,
        stop: &dyn Fn(u64) -> bool,
    ) {
        let (network, claims) = (Network::bundled(), &hashes.claims);
        self.proof.advance(Aids { network, endgame, claims, stop }, &self.path);
    }

    pub fn learn(&mut self, pit: Pit, margin: i8) {
        if let Some(slot) = self.root.moves().find(|&slot| pit_of(slot, self.mover) == pit) {
            self.proof.learn(slot, i32::from(margin));
        }
    }

    pub fn is_within_reach(&self) -> bool {
        let is_promising = self.root.seeds() <= PROVABLE_SEEDS && self.proof.nodes() < LONG_PROOF;
        self.proof.is_complete() || (is_promising && self.proof.can_go_on())
    }

    pub fn nodes(&self) -> u64 {
        self.estimate.nodes + self.proof.nodes()
    }

    pub fn result(&self) -> SearchResult {
        let (slot, margin) = self.estimate.best();
        let (surest, exact) = (self.proof.surest(slot), self.proof.is_complete());
        // The estimate's move stands unless another is sure of as much as it hopes for, or of a win
        // that it only hopes for.
        let estimated = self.proof.bounds(slot).filter(|bounds| {
            margin.min(bounds.upper) > surest.lower && (bounds.lower > 0 || surest.lower <= 0)
        });
        let chosen = estimated.unwrap_or(surest);
        let margin = margin.min(chosen.upper).max(chosen.lower) as i8;
        SearchResult { best: pit_of(chosen.slot, self.mover), margin, exact }
    }
}
