//! A guess at a board's worth without search, by a small neural network.

use std::sync::LazyLock;

use wide::{i16x8, i32x4};

use super::board::{Board, PITS, seeds_in};

/// Guesses are in this many parts of a seed.
pub const SEED: i32 = 64;
pub const NEURONS: usize = 128;
const LANES: usize = NEURONS / 8;
/// A pit with more seeds looks like one with this many.
const FULLEST: usize = 23;
/// There is one input for each pit, each count of seeds in it, and whether it threatens a capture.
pub const INPUTS: usize = 2 * PITS * (FULLEST + 1) * 2;
/// Each stage of the game, by the seeds in play, has its own weights for the output.
const STAGES: usize = 8;
/// The weights are a row for each input, and then one for each stage.
pub const ROWS: usize = INPUTS + STAGES;
/// A neuron's sum counts from 0 up to this, which stands for 1, and is then squared.
pub const INPUT_SCALE: i16 = 255;
/// An output weight is in this many parts of a seed. Times a neuron it must fit in 16 bits.
pub const OUTPUT_SCALE: i16 = 32;

/// Little-endian 16-bit weights, as `mancala tables train --rules oware` writes them.
static BUNDLED: &[u8; 2 * ROWS * NEURONS] = include_bytes!("../../../assets/oware.weights");

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16x8; LANES]);

pub struct Network(Vec<Row>);

/// The rows of the inputs that a board switches on.
#[inline(always)]
pub fn inputs(board: Board) -> [usize; 2 * PITS] {
    let mut inputs = [0; 2 * PITS];
    for (first, seat) in [(0, board), (PITS, board.turned())] {
        for slot in 0..PITS {
            let seeds = seeds_in(seat.mine, slot).min(FULLEST);
            let state = 2 * seeds + usize::from(seat.threatens(slot));
            inputs[first + slot] = state * 2 * PITS + first + slot;
        }
    }
    inputs
}

/// The row of a board's output weights.
#[inline(always)]
pub fn output(board: Board) -> usize {
    INPUTS + ((board.seeds() as usize).saturating_sub(9) / 5).min(STAGES - 1)
}

impl Network {
    pub fn bundled() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::new(BUNDLED));
        &NETWORK
    }

    pub fn new(bytes: &[u8]) -> Network {
        let rows = bytes.as_chunks::<2>().0.as_chunks::<8>().0.as_chunks::<LANES>().0;
        let lane = |weights: [[u8; 2]; 8]| i16x8::from(weights.map(i16::from_le_bytes));
        Network(rows.iter().map(|row| Row(row.map(lane))).collect())
    }

    /// The margin that the mover can expect from the seeds in play, if all of them are played for.
    pub fn value(&self, board: Board) -> i32 {
        let rows = &self.0[..ROWS];
        let (inputs, output) = (inputs(board).map(|input| &rows[input].0), &rows[output(board)].0);
        let mut total = i32x4::ZERO;
        for lane in 0..LANES {
            let sum = inputs.iter().fold(i16x8::ZERO, |sum, row| sum + row[lane]);
            let neurons = sum.max(i16x8::ZERO).min(i16x8::splat(INPUT_SCALE));
            total += (neurons * output[lane]).dot(neurons);
        }
        let unit = i32::from(INPUT_SCALE).pow(2) * i32::from(OUTPUT_SCALE) / SEED;
        let most = board.seeds() * SEED;
        (total.reduce_add() / unit).max(-most).min(most)
    }
}
