//! Teaches the network by seeded self-play. Its guess at a board is drawn towards what short searches
//! found there and later in the game, which in the end rests on the endgame tables.

use std::io;

use super::board::{Board, PITS};
use super::endgame::tables::Endgame;
use super::network::{
    INPUT_SCALE, INPUTS, NEURONS, Network, OUTPUT_SCALE, ROWS, SEED, inputs, output,
};
use crate::engine::rng::SplitMix64;

const TABLE_SEEDS: usize = 14;
const SEARCH_DEPTH: u8 = 3;
const ROUNDS: usize = 500;
const BOARDS_A_ROUND: usize = 100_000;
const STEPS_A_ROUND: usize = 150_000;
const FIRST_RATE: f32 = 0.0006;
/// An error of more seeds than this teaches no more, so that wild positions do not drown the rest.
const GREATEST_ERROR: f32 = 2.0;
/// The share of a board's lesson that comes from the rest of the game, not from its own search.
const HINDSIGHT: f32 = 0.7;
/// Cuts off a game that goes round in circles.
const MOST_MOVES: usize = 250;

/// The contents of the weights file. `progress` is told how many rounds are done, of how many.
pub fn train_network(progress: &dyn Fn(usize, usize)) -> io::Result<Vec<u8>> {
    let endgame = Endgame::default();
    endgame.build(TABLE_SEEDS, &|| true)?;
    Ok(train(&endgame, ROUNDS, BOARDS_A_ROUND, progress))
}

pub fn train(
    endgame: &Endgame,
    rounds: usize,
    boards: usize,
    progress: &dyn Fn(usize, usize),
) -> Vec<u8> {
    let mut rng = SplitMix64(1);
    let mut learner = Learner::new(&mut rng);
    for round in 0..rounds {
        progress(round, rounds);
        let teacher = Teacher { network: Network::new(&learner.to_bytes()), endgame };
        let mut lessons = Vec::new();
        while lessons.len() < boards {
            teacher.play(&mut rng, &mut lessons);
        }
        let rate = FIRST_RATE * (1.0 - round as f32 / rounds as f32);
        for _ in 0..boards * STEPS_A_ROUND / BOARDS_A_ROUND {
            let (board, value) = lessons[(rng.next_u64() % lessons.len() as u64) as usize];
            learner.learn(board, value, rate);
        }
    }
    learner.to_bytes()
}

/// Plays on past half of the seeds, so that a board's value does not depend on the stores.
struct Teacher<'a> {
    network: Network,
    endgame: &'a Endgame,
}

impl Teacher<'_> {
    /// Plays a game with some random moves, and adds each board with its value in seeds.
    fn play(&self, rng: &mut SplitMix64, lessons: &mut Vec<(Board, f32)>) {
        let mut board = Board::START;
        let (opening, error_percent) = (rng.up_to(10) as usize, rng.up_to(12));
        let mut steps = Vec::new();
        while !board.is_stuck() && steps.len() < MOST_MOVES {
            let known = self.endgame.value(board);
            let (margin, best) = match known {
                Some(value) => ((board.lead() + value) * SEED, None),
                None => self.search(board, SEARCH_DEPTH, -i32::MAX, i32::MAX),
            };
            let errs = steps.len() < opening || rng.up_to(99) < error_percent;
            let best = best.filter(|_| !errs);
            steps.push((board, margin as f32 / SEED as f32, best.is_some()));
            let next = best.or_else(|| {
                board.moves().map(|slot| board.play(slot)).max_by_key(|_| rng.next_u64())
            });
            // Small boards are mostly looked up, so a few of those are enough.
            let Some(next) = next.filter(|_| known.is_none() || rng.up_to(11) > 0) else { break };
            board = next;
        }
        let mut later: Option<f32> = None;
        for (board, searched, played_best) in steps.into_iter().rev() {
            let hindsight = later.filter(|_| played_best).map_or(searched, |margin| -margin);
            let margin = searched + HINDSIGHT * (hindsight - searched);
            lessons.push((board, margin - board.lead() as f32));
            later = Some(margin);
        }
    }

    fn guess(&self, board: Board) -> i32 {
        if board.is_stuck() {
            return board.final_margin() * SEED;
        }
        let known = self.endgame.value(board).map(|value| value * SEED);
        board.lead() * SEED + known.unwrap_or_else(|| self.network.value(board))
    }

    /// The mover's margin by plain alpha-beta, and the board after the best move.
    fn search(&self, board: Board, depth: u8, alpha: i32, beta: i32) -> (i32, Option<Board>) {
        if board.is_stuck() || self.endgame.value(board).is_some() {
            return (self.guess(board), None);
        }
        let (mut children, mut count) = ([(0, board); PITS], 0);
        for next in board.moves().map(|slot| board.play(slot)) {
            children[count] = (if depth > 1 { self.guess(next) } else { next.lead() }, next);
            count += 1;
        }
        children[..count].sort_by_key(|&(guess, _)| guess);
        let mut best = (-i32::MAX, None);
        for &(_, next) in &children[..count] {
            let margin = match depth {
                1 => -self.guess(next),
                _ => -self.search(next, depth - 1, -beta, -alpha.max(best.0)).0,
            };
            if margin > best.0 {
                best = (margin, Some(next));
            }
            if margin >= beta {
                break;
            }
        }
        best
    }
}

/// A network while it learns.
struct Learner(Vec<[f32; NEURONS]>);

impl Learner {
    /// Twelve such weights, scaled, still add up within 16 bits.
    const GREATEST_INPUT: f32 = 8.0;
    const GREATEST_OUTPUT: f32 = 127.0 / OUTPUT_SCALE as f32;

    fn new(rng: &mut SplitMix64) -> Learner {
        let mut random = |least: f32, most: f32| -> [f32; NEURONS] {
            std::array::from_fn(|_| least + (most - least) * rng.up_to(1000) as f32 / 1000.0)
        };
        // The stages start alike, so that a neuron comes to mean the same in all of them.
        let output = random(-1.0, 1.0);
        let mut rows: Vec<_> = (0..INPUTS).map(|_| random(-0.04, 0.08)).collect();
        rows.resize(ROWS, output);
        Learner(rows)
    }

    /// One step of gradient descent.
    fn learn(&mut self, board: Board, value: f32, rate: f32) {
        let (inputs, output) = (inputs(board), output(board));
        let mut sums = [0.0_f32; NEURONS];
        for input in inputs {
            sums.iter_mut().zip(&self.0[input]).for_each(|(sum, weight)| *sum += weight);
        }
        // Eight running totals let the compiler use vectors without changing the result.
        let (mut totals, mut slopes) = ([0.0_f32; 8], [0.0_f32; NEURONS]);
        let weights = &mut self.0[output];
        let neurons = sums.map(|sum| sum.clamp(0.0, 1.0));
        for (neurons, weights) in neurons.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0)
        {
            (0..8).for_each(|at| totals[at] += neurons[at] * neurons[at] * weights[at]);
        }
        let error = value - totals.iter().sum::<f32>();
        let step = rate * error.clamp(-GREATEST_ERROR, GREATEST_ERROR);
        for at in 0..NEURONS {
            let (neuron, most) = (neurons[at], Learner::GREATEST_OUTPUT);
            slopes[at] = if neuron < 1.0 { 2.0 * step * neuron * weights[at] } else { 0.0 };
            weights[at] = (weights[at] + step * neuron * neuron).clamp(-most, most);
        }
        for input in inputs {
            self.0[input].iter_mut().zip(&slopes).for_each(|(weight, slope)| *weight += slope);
        }
    }

    fn to_bytes(&self) -> Vec<u8> {
        let weights = self.0.iter().enumerate().flat_map(|(row, weights)| {
            let scale = f32::from(if row < INPUTS { INPUT_SCALE } else { OUTPUT_SCALE });
            let most = Learner::GREATEST_INPUT;
            weights.map(|weight| (weight.clamp(-most, most) * scale).round() as i16)
        });
        weights.flat_map(i16::to_le_bytes).collect()
    }
}
