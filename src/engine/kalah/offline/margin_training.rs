//! Teaches a network the margins of boards by seeded self-play. Its guess at a board is drawn towards
//! the result of a short search from there, which in the end rests on the endgame tables.

use std::io;

use super::learner::Learner;
use crate::engine::kalah::board::{Board, Variant};
use crate::engine::kalah::endgame::tables::Endgame;
use crate::engine::kalah::search::estimate::{EstimateTable, Estimator};
use crate::engine::kalah::search::evaluation::{Evaluator, OUTPUT, ROWS, STONE};
use crate::engine::kalah::search::network::pit_inputs;
use crate::engine::rng::SplitMix64;
use crate::rules::{Position, Rules, Side};

const TABLE_STONES: u8 = 14;
const SEARCH_DEPTH: u8 = 2;
const BOARDS_A_ROUND: usize = 50_000;
const STEPS_A_ROUND: usize = 150_000;
const FIRST_RATE: f32 = 0.002;

/// The weights of one variant's network.
pub fn train(rules: Rules, tables: &Endgame, rounds: u32) -> io::Result<Vec<u8>> {
    let mut endgame = tables.clone();
    endgame.truncate(TABLE_STONES);
    let mut rng = SplitMix64(1);
    let mut learner = Learner::new(ROWS, &mut rng);
    for round in 0..rounds {
        let evaluator = Evaluator::new(&learner.to_bytes());
        let table = EstimateTable::new(1 << 18)?;
        let mut estimator = Estimator::new(&evaluator, &table, &endgame, &|| false);
        let mut samples = Vec::new();
        while samples.len() < BOARDS_A_ROUND {
            play(rules, &mut estimator, &mut rng, &mut samples);
        }
        let rate = FIRST_RATE * (1.0 - round as f32 / rounds as f32);
        for _ in 0..STEPS_A_ROUND {
            let (board, margin) = samples[(rng.next_u64() % samples.len() as u64) as usize];
            learner.learn(&pit_inputs(board), OUTPUT, margin, rate);
        }
    }
    Ok(learner.to_bytes())
}

/// Plays a game in which each side errs at a rate of its own, as the sides of a proof do.
fn play(
    rules: Rules,
    estimator: &mut Estimator,
    rng: &mut SplitMix64,
    samples: &mut Vec<(Board, f32)>,
) {
    const STONES: [u8; 8] = [3, 4, 4, 4, 4, 4, 5, 6];
    let rules = rules.with_stones(STONES[rng.up_to(7) as usize]).unwrap_or(rules);
    let sowings = Variant::of(rules).sowing_table();
    let mut board = Board::of(&Position::start(rules, Side::South), Side::South);
    let mut error_percents = [rng.up_to(30), rng.up_to(100)];
    error_percents.rotate_left(rng.up_to(1) as usize);
    // Small boards are mostly looked up, so a few of those are enough.
    while (board.stones() > i32::from(TABLE_STONES) || (board.stones() > 0 && rng.up_to(3) > 0))
        && let Some(estimate) = estimator.estimate(board, SEARCH_DEPTH)
    {
        samples.push((board, estimate.margin as f32 / STONE as f32));
        let errs = rng.up_to(99) < error_percents[0];
        let random = board.moves().max_by_key(|_| rng.next_u64()).filter(|_| errs);
        let child = sowings.sow(board, board.stones(), random.unwrap_or(estimate.slot));
        error_percents.rotate_left(usize::from(!child.again));
        board = child.board;
    }
}
