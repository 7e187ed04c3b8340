//! Teaches a network the effort of proofs. Its forecast for a claim is drawn towards what follows
//! from its forecasts one move later, along seeded paths through the proofs that it would choose.

use super::learner::Learner;
use crate::engine::kalah::board::{Board, Variant};
use crate::engine::kalah::endgame::tables::Endgame;
use crate::engine::kalah::search::claim::Claim;
use crate::engine::kalah::search::effort::{Forecast, Forecaster, ROWS};
use crate::engine::kalah::search::evaluation::Evaluator;
use crate::engine::kalah::search::network::Network;
use crate::engine::rng::SplitMix64;
use crate::rules::{Position, Rules, Side};

const CLAIMS_A_ROUND: usize = 20_000;
const STEPS_A_ROUND: usize = 30_000;
const FIRST_RATE: f32 = 0.006;
/// Proofs also run before the tables are whole, and with less memory. So this share of the paths
/// ends in smaller tables, of no fewer stones than this.
const SMALL_PERCENT: i32 = 20;
const FEWEST_TABLE_STONES: u8 = 6;

/// The weights of one variant's network.
pub fn train(rules: Rules, evaluator: &Evaluator, largest: &Endgame, rounds: u32) -> Vec<u8> {
    let mut rng = SplitMix64(1);
    let mut learner = Learner::new(ROWS, &mut rng);
    for round in 0..rounds {
        let network = Network::new(&learner.to_bytes());
        let mut samples = Vec::new();
        while samples.len() < CLAIMS_A_ROUND {
            let mut endgame = largest.clone();
            if rng.up_to(99) < SMALL_PERCENT {
                let fewer = rng.up_to(u32::from(largest.stones() - FEWEST_TABLE_STONES));
                endgame.truncate(largest.stones() - fewer as u8);
            }
            let forecaster = Forecaster::new(&network, evaluator, &endgame);
            let first = first_claim(rules, &forecaster, &mut rng);
            walk(first, &forecaster, &mut rng, |claim| {
                let effort = forecaster.look_ahead(claim, 1, 0.0).min(forecaster.ceiling(claim));
                samples.push((forecaster.rows(claim), effort));
            });
        }
        let rate = FIRST_RATE * (1.0 - round as f32 / rounds as f32);
        for _ in 0..STEPS_A_ROUND {
            let ((inputs, output), effort) = &samples[rng.up_to(samples.len() as u32 - 1) as usize];
            learner.learn(inputs, *output, *effort, rate);
        }
    }
    learner.to_bytes()
}

/// A claim that is close to the truth, a few random moves into a game.
fn first_claim(rules: Rules, forecaster: &Forecaster, rng: &mut SplitMix64) -> Claim {
    const STONES: [u8; 8] = [4, 4, 4, 4, 4, 4, 4, 5];
    let rules = rules.with_stones(STONES[rng.up_to(7) as usize]).unwrap_or(rules);
    let mut board = Board::of(&Position::start(rules, Side::South), Side::South);
    for _ in 0..rng.up_to(8) {
        if let Some(slot) = board.moves().max_by_key(|_| rng.next_u64()) {
            board = Variant::of(rules).sowing_table().sow(board, board.stones(), slot).board;
        }
    }
    let claim = Claim { board, stones: board.stones(), need: 0, claimant_moves: rng.up_to(1) == 0 };
    Claim { need: forecaster.spare_stones(claim) as i32 - rng.up_to(2), ..claim }
}

/// Visits one path through a claim's proof, and some of the claimant's moves beside it.
fn walk(first: Claim, forecaster: &Forecaster, rng: &mut SplitMix64, mut visit: impl FnMut(Claim)) {
    let mut next = Some(first).filter(|&claim| forecaster.verdict(claim).is_none());
    while let Some(claim) = next {
        visit(claim);
        let sequels = forecaster.sequels(claim);
        let open = sequels.open();
        next = if open.is_empty() {
            None
        } else if claim.claimant_moves {
            let easiest = open.iter().min_by(|one, other| one.effort.total_cmp(&other.effort));
            let other = open[rng.up_to(open.len() as u32 - 1) as usize].claim;
            if easiest.is_some_and(|easiest| easiest.claim != other) {
                visit(other);
            }
            easiest.map(|easiest| easiest.claim)
        } else {
            // The larger a reply's proof, the more often it is followed.
            let weight = |forecast: &Forecast| (forecast.effort / 2.0).exp2();
            let mut left = open.iter().map(weight).sum::<f32>() * rng.up_to(999) as f32 / 1000.0;
            let drawn = open.iter().find(|forecast| {
                left -= weight(forecast);
                left < 0.0
            });
            drawn.map(|drawn| drawn.claim)
        };
    }
}
