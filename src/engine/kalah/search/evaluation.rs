//! A guess at a board's worth without search, by a network for each variant.
//!
//! Guesses only steer proofs and make estimates. A bad one can slow a proof but never change it.

use std::sync::OnceLock;

use super::network::{BUNDLED, Network, PIT_INPUTS, UNIT, pit_inputs, weights_of};
use crate::engine::kalah::board::{Board, Variant};

/// Guesses are in this many parts of a stone.
pub const STONE: i32 = 16;
/// The output's row follows those of the inputs.
pub const OUTPUT: usize = PIT_INPUTS;
pub const ROWS: usize = OUTPUT + 1;

pub struct Evaluator(Box<Network<ROWS>>);

impl Evaluator {
    pub fn of(variant: Variant) -> &'static Evaluator {
        static EVALUATORS: [OnceLock<Evaluator>; Variant::COUNT] =
            [const { OnceLock::new() }; Variant::COUNT];
        EVALUATORS[usize::from(variant.id())]
            .get_or_init(|| Evaluator::new(weights_of(variant, BUNDLED, ROWS)))
    }

    pub fn new(weights: &[u8]) -> Evaluator {
        Evaluator(Network::new(weights))
    }

    /// The margin that the mover can expect from the stones in play.
    #[inline(always)]
    pub fn margin(&self, board: Board) -> i32 {
        self.0.answer(pit_inputs(board), OUTPUT) / (UNIT / STONE)
    }
}
