//! Teaches each variant's network by seeded self-play. Its guess at a board is drawn towards the
//! result of a short search from there, which in the end rests on the endgame tables.

use std::io;

use crate::engine::kalah::board::{Board, Variant};
use crate::engine::kalah::endgame::tables::Endgame;
use crate::engine::kalah::search::estimate::{EstimateTable, Estimator};
use crate::engine::kalah::search::evaluation::{
    Evaluator, INPUTS, NEURONS, STONE, WEIGHT_SCALE, WEIGHTS, inputs,
};
use crate::engine::rng::SplitMix64;
use crate::rules::{Capture, Position, Preset, Rules, Side};

const TABLE_STONES: u8 = 14;
const SEARCH_DEPTH: u8 = 2;
const BOARDS_A_ROUND: usize = 50_000;
const STEPS_A_ROUND: usize = 150_000;
const PRESET_ROUNDS: u32 = 240;
const OTHER_ROUNDS: u32 = 30;
const FIRST_RATE: f32 = 0.002;
/// An error of more stones than this teaches no more, so that wild positions do not drown the rest.
const GREATEST_ERROR: f32 = 2.0;

/// The contents of the weights file. `progress` is told how many variants are done, of how many.
pub fn train_evaluators(progress: &dyn Fn(usize, usize)) -> io::Result<Vec<u8>> {
    let mut weights = vec![0; Variant::COUNT * WEIGHTS];
    for (done, rules) in every_variant().enumerate() {
        progress(done, Variant::COUNT);
        let variant = Variant::of(rules);
        let is_preset = Preset::ALL.iter().any(|preset| Variant::of(preset.rules()) == variant);
        let trained = train(rules, if is_preset { PRESET_ROUNDS } else { OTHER_ROUNDS })?;
        weights[usize::from(variant.id()) * WEIGHTS..][..WEIGHTS].copy_from_slice(&trained);
    }
    Ok(weights)
}

/// One rule set of each variant.
pub fn every_variant() -> impl Iterator<Item = Rules> {
    let boards = Rules::PITS.flat_map(|pits| Rules::default().with_pits(pits));
    let turns = boards.flat_map(|rules| [false, true].map(|extra| rules.with_extra_turn(extra)));
    turns.flat_map(|rules| Capture::ALL.iter().map(move |&capture| rules.with_capture(capture)))
}

fn train(rules: Rules, rounds: u32) -> io::Result<Vec<u8>> {
    let mut endgame = Endgame::empty(Variant::of(rules));
    while endgame.stones() < TABLE_STONES {
        endgame.build_next(1, &|_| true)?;
    }
    let mut rng = SplitMix64(1);
    let mut network = Network::new(&mut rng);
    for round in 0..rounds {
        let evaluator = Evaluator::new(endgame.variant(), &network.to_bytes());
        let table = EstimateTable::new(1 << 18)?;
        let mut estimator = Estimator::new(&evaluator, &table, &endgame, &|| false);
        let mut samples = Vec::new();
        while samples.len() < BOARDS_A_ROUND {
            play(rules, &mut estimator, &mut rng, &mut samples);
        }
        let rate = FIRST_RATE * (1.0 - round as f32 / rounds as f32);
        for _ in 0..STEPS_A_ROUND {
            let (board, margin) = samples[(rng.next_u64() % samples.len() as u64) as usize];
            network.learn(board, margin, rate);
        }
    }
    Ok(network.to_bytes())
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

/// A network while it learns.
struct Network(Vec<[f32; NEURONS]>);

impl Network {
    fn new(rng: &mut SplitMix64) -> Network {
        let mut small = |_| rng.up_to(200) as f32 / 1000.0 - 0.1;
        Network((0..=INPUTS).map(|_| std::array::from_fn(&mut small)).collect())
    }

    /// One step of gradient descent.
    fn learn(&mut self, board: Board, margin: f32, rate: f32) {
        const LIMIT: f32 = i8::MAX as f32 / WEIGHT_SCALE as f32;
        let inputs = inputs(board);
        let mut sums = [0.0_f32; NEURONS];
        for input in inputs {
            sums.iter_mut().zip(&self.0[input]).for_each(|(sum, weight)| *sum += weight);
        }
        let (neurons, output) = (sums.map(|sum| sum.max(0.0)), self.0[INPUTS]);
        let guess: f32 = neurons.iter().zip(output).map(|(neuron, weight)| neuron * weight).sum();
        let step = rate * (margin - guess).clamp(-GREATEST_ERROR, GREATEST_ERROR);
        let mut nudge = |row: usize, slopes: &[f32; NEURONS]| {
            for (weight, slope) in self.0[row].iter_mut().zip(slopes) {
                *weight = (*weight + step * slope).clamp(-LIMIT, LIMIT);
            }
        };
        let slopes = std::array::from_fn(|at| if sums[at] > 0.0 { output[at] } else { 0.0 });
        inputs.into_iter().for_each(|input| nudge(input, &slopes));
        nudge(INPUTS, &neurons);
    }

    fn to_bytes(&self) -> Vec<u8> {
        let byte = |weight: &f32| ((weight * WEIGHT_SCALE as f32).round() as i8).cast_unsigned();
        self.0.as_flattened().iter().map(byte).collect()
    }
}
