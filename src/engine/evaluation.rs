//! A guess at a board's worth without search.

use super::board::{Board, Child, Variant, row_sum};

/// Guesses are in this many parts of a stone.
pub(super) const STONE: i32 = 16;

pub(super) struct Evaluator;

impl Evaluator {
    pub fn of(_: Variant) -> &'static Evaluator {
        &Evaluator
    }

    /// The margin that the mover can expect from the stones in play.
    pub fn margin(&self, board: Board) -> i32 {
        2 * STONE + (row_sum(board.mine) - row_sum(board.theirs)) * 4
    }

    /// How early to try a move.
    pub fn promise(&self, child: &Child, slot: usize) -> i32 {
        if child.again { 1000 + slot as i32 } else { child.score * STONE + slot as i32 }
    }
}
