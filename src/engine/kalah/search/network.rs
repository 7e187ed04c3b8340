//! A tiny neural network: inputs that are on or off, one hidden layer, and whole numbers throughout.

use wide::{i16x8, i32x4};

use crate::engine::kalah::board::{Board, Variant};
use crate::rules::MAX_PITS;

pub const NEURONS: usize = 64;
const LANES: usize = NEURONS / 8;
/// A pit with more stones looks like one with this many.
const FULLEST: usize = 19;
/// There is one input for each pit and each count of stones in it.
pub const PIT_INPUTS: usize = 2 * MAX_PITS * (FULLEST + 1);
/// A stored weight is a signed byte, in units of one over this.
pub const WEIGHT_SCALE: i32 = 64;
/// An output of one.
pub const UNIT: i32 = WEIGHT_SCALE * WEIGHT_SCALE;

/// As `mancala tables train` writes them: every variant's network for margins in order of id, then
/// every variant's network for efforts.
pub static BUNDLED: &[u8] = include_bytes!("../../../../assets/evaluation.weights");

/// One variant's share of `weights`, which start with a network of `rows` for each.
pub fn weights_of(variant: Variant, weights: &[u8], rows: usize) -> &[u8] {
    &weights[usize::from(variant.id()) * rows * NEURONS..][..rows * NEURONS]
}

/// The inputs that a board switches on.
#[inline(always)]
pub fn pit_inputs(board: Board) -> [usize; 2 * MAX_PITS] {
    std::array::from_fn(|pit| {
        let row = if pit < MAX_PITS { board.mine } else { board.theirs };
        let stones = usize::from((row >> (8 * (pit % MAX_PITS))) as u8);
        stones.min(FULLEST) * 2 * MAX_PITS + pit
    })
}

/// A row of weights for each input and each output.
#[repr(align(64))]
pub struct Network<const ROWS: usize>([[i16x8; LANES]; ROWS]);

impl<const ROWS: usize> Network<ROWS> {
    pub fn new(weights: &[u8]) -> Box<Self> {
        let mut network = Box::new(Network([[i16x8::ZERO; LANES]; ROWS]));
        let eights = weights.as_chunks::<8>().0;
        for (lane, bytes) in network.0.as_flattened_mut().iter_mut().zip(eights) {
            *lane = i16x8::from(bytes.map(|byte| i16::from(byte.cast_signed())));
        }
        network
    }

    /// One output in parts of a `UNIT`, when these inputs are on.
    #[inline(always)]
    pub fn answer<const ON: usize>(&self, inputs: [usize; ON], output: usize) -> i32 {
        let mut sums = [i16x8::ZERO; LANES];
        for input in inputs {
            for (sum, weights) in sums.iter_mut().zip(&self.0[input]) {
                *sum += *weights;
            }
        }
        let outputs = sums.into_iter().zip(self.0[output]);
        outputs
            .fold(i32x4::ZERO, |total, (sum, weights)| total + sum.max(i16x8::ZERO).dot(weights))
            .reduce_add()
    }
}
