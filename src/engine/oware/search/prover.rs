//! Proves that a side can force a margin, under the rules as they are: a repetition ends the game.
//!
//! A finding may be used on another path only if no path could change it. That is so of a board
//! after a capture, as nothing earlier can come round again. It is also so of a proof in which no
//! line repeats a board of the search. Should such a proof lead through a board of the new path,
//! then that board is proven too, and the claimant could have followed the proof from there on.

use super::claims::{Claim, ClaimTable, Finding};
use crate::engine::oware::board::{Board, PITS};
use crate::engine::oware::endgame::tables::Endgame;
use crate::engine::oware::network::{Network, SEED};
use crate::engine::oware::path::Path;

const NODES_BETWEEN_STOPS: u64 = 256;

/// From worst to best for the claimant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Unproven,
    /// By a line that repeats a board of the search.
    ProvenOnThisPath,
    Proven,
}

/// One game's history, and the claims that have been tried after it.
pub struct Prover {
    /// Ends with the root between claims.
    path: Path,
    /// How much of the path is the game's own, and so the same for every line.
    played: usize,
    root: Board,
    history: u64,
    pub nodes: u64,
}

/// What a prover borrows. The network and the endgame tables only order its moves.
#[derive(Clone, Copy)]
pub struct Aids<'a> {
    pub network: &'a Network,
    pub endgame: &'a Endgame,
    pub claims: &'a ClaimTable,
    /// Given the prover's nodes so far.
    pub stop: &'a dyn Fn(u64) -> bool,
}

/// What is to be proven of a move.
#[derive(Clone, Copy)]
pub enum Bound {
    AtLeast(i32),
    AtMost(i32),
}

impl Prover {
    /// `path` ends with `root`.
    pub fn new(path: Path, root: Board, claims: &ClaimTable) -> Prover {
        Prover { played: path.len(), path, root, history: claims.new_history(), nodes: 0 }
    }

    /// Whether a bound on the mover's final margin after `slot` is proven within `depth` more
    /// choices; `None` if stopped.
    pub fn proves(&mut self, aids: Aids, slot: usize, bound: Bound, depth: u8) -> Option<bool> {
        let (by_root, least) = match bound {
            Bound::AtLeast(margin) => (true, margin as i8),
            Bound::AtMost(margin) => (false, -margin as i8),
        };
        let (board, history) = (self.root, self.history);
        let claim = Claim { board, history, least, by_root, by_mover: by_root, fresh: false };
        Some(self.test(aids, claim.after(board.play(slot)), depth)? != Outcome::Unproven)
    }

    fn test(&mut self, aids: Aids, claim: Claim, depth: u8) -> Option<Outcome> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_STOPS) && (aids.stop)(self.nodes) {
            return None;
        }
        if let Some(outcome) = self.without_search(claim) {
            return Some(outcome);
        }
        match aids.claims.get(claim) {
            Some(Finding::Proven) => return Some(Outcome::Proven),
            Some(Finding::Unproven(tried)) if tried >= depth => return Some(Outcome::Unproven),
            _ => {}
        }
        let Some(below) = depth.checked_sub(u8::from(!claim.board.moves().is_forced())) else {
            return Some(Outcome::Unproven);
        };
        self.path.push(claim.board);
        let outcome = self.test_moves(aids, claim, below);
        self.path.pop();
        let finding = match outcome? {
            Outcome::Unproven => Finding::Unproven(depth),
            Outcome::ProvenOnThisPath if !claim.fresh => return outcome,
            _ => Finding::Proven,
        };
        aids.claims.put(claim, finding);
        outcome.map(|it| if it == Outcome::Unproven { it } else { Outcome::Proven })
    }

    /// The outcome, if the game is over or the stores decide it.
    fn without_search(&self, claim: Claim) -> Option<Outcome> {
        let (board, least) = (claim.board, i32::from(claim.least));
        let sign = if claim.by_mover { 1 } else { -1 };
        if sign * board.lead() - board.seeds() >= least {
            return Some(Outcome::Proven);
        }
        if sign * board.lead() + board.seeds() < least {
            return Some(Outcome::Unproven);
        }
        let if_enough = match self.path.find(board) {
            Some(at) if at >= self.played => Outcome::ProvenOnThisPath,
            None if !board.is_over() => return None,
            _ => Outcome::Proven,
        };
        Some(if sign * board.final_margin() >= least { if_enough } else { Outcome::Unproven })
    }

    /// The claimant needs one good move, and an answer to each of the opponent's.
    fn test_moves(&mut self, aids: Aids, claim: Claim, depth: u8) -> Option<Outcome> {
        let (mut children, mut count) = ([(0, claim); PITS], 0);
        for next in claim.board.moves().map(|slot| claim.board.play(slot)) {
            children[count] =
                (if depth > 1 { guess(aids, next) } else { next.lead() }, claim.after(next));
            count += 1;
        }
        children[..count].sort_by_key(|&(guess, _)| guess);
        let mut worst = Outcome::Proven;
        for &(_, child) in &children[..count] {
            let outcome = self.test(aids, child, depth)?;
            if (outcome != Outcome::Unproven) == claim.by_mover {
                return Some(outcome);
            }
            worst = worst.min(outcome);
        }
        Some(worst)
    }
}

fn guess(aids: Aids, board: Board) -> i32 {
    if board.is_over() {
        return board.final_margin() * SEED;
    }
    let known = aids.endgame.value(board).map(|value| value * (SEED - 1));
    board.lead() * SEED + known.unwrap_or_else(|| aids.network.value(board))
}
