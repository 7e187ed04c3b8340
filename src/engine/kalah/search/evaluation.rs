//! A guess at a board's worth without search, by a tiny neural network for each variant.
//!
//! Guesses only order moves and make estimates. A bad one can slow a proof but never change it.

use std::sync::OnceLock;

use wide::{i16x8, i32x4};

use crate::engine::kalah::board::{Board, Child, ONES, Variant, row_sum};
use crate::rules::MAX_PITS;

/// Guesses are in this many parts of a stone.
pub const STONE: i32 = 16;
pub const NEURONS: usize = 64;
const LANES: usize = NEURONS / 8;
/// A pit with more stones looks like one with this many.
const FULLEST: usize = 19;
/// There is one input for each pit and each count of stones in it.
pub const INPUTS: usize = 2 * MAX_PITS * (FULLEST + 1);
/// A stored weight is a signed byte, in units of one over this.
pub const WEIGHT_SCALE: i32 = 64;
/// One variant's weights: a row for each input, then the output's row.
pub const WEIGHTS: usize = (INPUTS + 1) * NEURONS;

/// Every variant's weights in order of id, as `mancala tables train` writes them.
static BUNDLED: &[u8; Variant::COUNT * WEIGHTS] =
    include_bytes!("../../../../assets/evaluation.weights");

#[repr(align(64))]
pub struct Evaluator {
    rows: [[i16x8; LANES]; INPUTS + 1],
    /// The row whose every pit ends in the store.
    to_store: u64,
}

/// The inputs that a board switches on.
#[inline(always)]
pub fn inputs(board: Board) -> [usize; 2 * MAX_PITS] {
    std::array::from_fn(|pit| {
        let row = if pit < MAX_PITS { board.mine } else { board.theirs };
        let stones = usize::from((row >> (8 * (pit % MAX_PITS))) as u8);
        stones.min(FULLEST) * 2 * MAX_PITS + pit
    })
}

impl Evaluator {
    pub fn of(variant: Variant) -> &'static Evaluator {
        static EVALUATORS: [OnceLock<Box<Evaluator>>; Variant::COUNT] =
            [const { OnceLock::new() }; Variant::COUNT];
        let id = usize::from(variant.id());
        EVALUATORS[id].get_or_init(|| Evaluator::new(variant, &BUNDLED[id * WEIGHTS..][..WEIGHTS]))
    }

    pub fn new(variant: Variant, weights: &[u8]) -> Box<Evaluator> {
        let to_store = 0x0102_0304_0506 >> (8 * (MAX_PITS - usize::from(variant.width)));
        let mut evaluator =
            Box::new(Evaluator { rows: [[i16x8::ZERO; LANES]; INPUTS + 1], to_store });
        let eights = weights.as_chunks::<8>().0;
        for (lane, bytes) in evaluator.rows.as_flattened_mut().iter_mut().zip(eights) {
            *lane = i16x8::from(bytes.map(|byte| i16::from(byte.cast_signed())));
        }
        evaluator
    }

    /// The margin that the mover can expect from the stones in play.
    #[inline(always)]
    pub fn margin(&self, board: Board) -> i32 {
        let mut sums = [i16x8::ZERO; LANES];
        for input in inputs(board) {
            for (sum, weights) in sums.iter_mut().zip(&self.rows[input]) {
                *sum += *weights;
            }
        }
        let outputs = sums.into_iter().zip(self.rows[INPUTS]);
        let total = outputs
            .fold(i32x4::ZERO, |total, (sum, weights)| total + sum.max(i16x8::ZERO).dot(weights));
        total.reduce_add() / (WEIGHT_SCALE * WEIGHT_SCALE / STONE)
    }

    /// How early to try a move. A proof wants a move that is good enough and leaves little to search:
    /// one that takes stones off the board, keeps the turn, or leaves few replies.
    #[inline(always)]
    pub fn priority(&self, child: &Child, slot: usize) -> i32 {
        let filled = |row: u64| row_sum((row + 0x7f * ONES) >> 7 & ONES);
        let (next, slot) = (self.margin(child.board), slot as i32);
        let extra_turns = MAX_PITS as i32 - filled(child.board.mine ^ self.to_store);
        let passing = 8 * slot - next - 6 * filled(child.board.mine) - 8 * extra_turns;
        let keeping = 24 * slot + next + 56;
        56 * child.score + std::hint::select_unpredictable(child.again, keeping, passing)
    }
}
