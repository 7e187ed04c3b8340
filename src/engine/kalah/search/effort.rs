//! A forecast of how much search a claim will take, by a network for each variant.
//!
//! In most of a proof one side is far ahead and nearly any move would do, so the move to try first
//! is the one with the shortest proof rather than the best. An effort is the binary logarithm of a
//! number of nodes, plus a penalty if the claim may be false. A bad forecast can slow a proof but
//! never change it.

use std::sync::OnceLock;

use super::claim::Claim;
use super::evaluation::{self, Evaluator, STONE};
use super::network::{BUNDLED, NEURONS, Network, PIT_INPUTS, UNIT, pit_inputs, weights_of};
use crate::engine::kalah::board::{Board, SowingTable, Variant};
use crate::engine::kalah::endgame::tables::Endgame;
use crate::rules::{Capture, MAX_PITS};

/// A greater need, or more stones beyond the tables, look like the last of this many.
const COUNTS: usize = 32;
/// The first rows of the inputs for those two, and of the output. Each has a row for either turn.
const NEEDS: usize = PIT_INPUTS;
const DISTANCES: usize = NEEDS + 2 * COUNTS;
const OUTPUTS: usize = DISTANCES + 2 * COUNTS;
pub const ROWS: usize = OUTPUTS + 2;

/// The effort of a claim that one move refutes. More would spend the network on telling true from
/// false, which the evaluator does better.
const REFUTED: f32 = 4.0;
/// How much the greatest effort grows with each stone beyond the tables.
const CEILING_A_STONE: f32 = 0.5;
/// A claim is in doubt unless the evaluator expects this many stones to spare.
const SAFE_STONES: f32 = 1.0;
const PENALTY_A_STONE: f32 = 0.5;
/// The efforts above are this many times as large without captures or without extra turns. Proofs
/// are longer there, and a true claim must still cost less than a false one.
const SLOW_GAME_SCALE: f32 = 2.5;
/// Each stone of doubt up to this raises the greatest effort by one, so that among the hardest
/// claims a true one comes before a false one with fewer stones.
const MOST_DOUBT: f32 = 4.0;
/// Looking ahead follows only those of the claimant's moves that are this close to the easiest.
const CLOSE: f32 = 0.8;

#[derive(Clone, Copy, Default)]
pub struct Forecast {
    pub claim: Claim,
    pub effort: f32,
}

/// What the moves from a claim lead to.
#[derive(Default)]
pub struct Sequels {
    forecasts: [Forecast; MAX_PITS],
    count: usize,
    /// Whether the mover has a move that settles the claim its way at once.
    settled: bool,
}

impl Sequels {
    /// The claims that may have to be searched.
    pub fn open(&self) -> &[Forecast] {
        &self.forecasts[..self.count]
    }
}

/// Forecasts for proofs that end in one set of tables.
pub struct Forecaster<'a> {
    network: &'a Network<ROWS>,
    evaluator: &'a Evaluator,
    sowings: &'static SowingTable,
    endgame: &'a Endgame,
    table_stones: i32,
    scale: f32,
}

impl<'a> Forecaster<'a> {
    pub fn bundled(endgame: &'a Endgame) -> Forecaster<'a> {
        static NETWORKS: [OnceLock<Box<Network<ROWS>>>; Variant::COUNT] =
            [const { OnceLock::new() }; Variant::COUNT];
        let variant = endgame.variant();
        let network = NETWORKS[usize::from(variant.id())].get_or_init(|| {
            let weights = &BUNDLED[Variant::COUNT * evaluation::ROWS * NEURONS..];
            Network::new(weights_of(variant, weights, ROWS))
        });
        Forecaster::new(network, Evaluator::of(variant), endgame)
    }

    pub fn new(
        network: &'a Network<ROWS>,
        evaluator: &'a Evaluator,
        endgame: &'a Endgame,
    ) -> Forecaster<'a> {
        let (sowings, table_stones) = (endgame.variant().sowing_table(), endgame.stones().into());
        let Variant { extra_turn, capture, .. } = endgame.variant();
        let scale = if extra_turn && capture != Capture::None { 1.0 } else { SLOW_GAME_SCALE };
        Forecaster { network, evaluator, sowings, endgame, table_stones, scale }
    }

    /// The inputs that a claim switches on, and the output that answers for it.
    #[inline(always)]
    pub fn rows(&self, claim: Claim) -> ([usize; 2 * MAX_PITS + 2], usize) {
        let Board { mine, theirs } = claim.board;
        let swap = (mine ^ theirs) & u64::from(!claim.claimant_moves).wrapping_neg();
        let turn = usize::from(claim.claimant_moves);
        let row = |first, count: i32| first + 2 * ((count - 1) as usize).min(COUNTS - 1) + turn;
        let mut inputs = [row(NEEDS, claim.need); 2 * MAX_PITS + 2];
        inputs[1] = row(DISTANCES, claim.stones - self.table_stones);
        inputs[2..]
            .copy_from_slice(&pit_inputs(Board { mine: mine ^ swap, theirs: theirs ^ swap }));
        (inputs, OUTPUTS + turn)
    }

    /// The network's forecast for a claim that has no verdict.
    #[inline(always)]
    pub fn effort(&self, claim: Claim) -> f32 {
        let (inputs, output) = self.rows(claim);
        self.network.answer(inputs, output).max(0) as f32 / UNIT as f32
    }

    /// How many times as large this variant's efforts are as the usual ones.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The greatest effort that the network is taught, which false claims reach.
    pub fn ceiling(&self, claim: Claim) -> f32 {
        let distance = claim.stones - self.table_stones;
        self.scale * (REFUTED + CEILING_A_STONE * distance as f32)
            + self.doubt(claim).min(MOST_DOUBT)
    }

    /// How many stones beyond its need the evaluator expects the claimant to gain.
    #[inline(always)]
    pub fn spare_stones(&self, claim: Claim) -> f32 {
        let margin = self.evaluator.margin(claim.board) as f32 / STONE as f32;
        let margin = if claim.claimant_moves { margin } else { -margin };
        (claim.stones as f32 + margin + 1.0) / 2.0 - claim.need as f32
    }

    /// By how many stones the claimant is expected to fall short of a safe claim.
    #[inline(always)]
    fn doubt(&self, claim: Claim) -> f32 {
        (SAFE_STONES - self.spare_stones(claim)).max(0.0)
    }

    /// Whether a claim is true, if that is known without a search.
    #[inline(always)]
    pub fn verdict(&self, claim: Claim) -> Option<bool> {
        claim.verdict(self.endgame)
    }

    #[inline(always)]
    pub fn sequels(&self, claim: Claim) -> Sequels {
        let mut sequels = Sequels::default();
        for slot in claim.board.moves() {
            let next = claim.after(&self.sowings.sow(claim.board, claim.stones, slot));
            match self.verdict(next) {
                Some(holds) if holds == claim.claimant_moves => {
                    return Sequels { settled: true, ..Sequels::default() };
                }
                Some(_) => {}
                None => {
                    sequels.forecasts[sequels.count] =
                        Forecast { claim: next, effort: self.effort(next) };
                    sequels.count += 1;
                }
            }
        }
        sequels
    }

    /// A better forecast, from up to so many `moves` later. A line ends once it is down to `floor`.
    pub fn look_ahead(&self, claim: Claim, moves: u8, floor: f32) -> f32 {
        let sequels = self.sequels(claim);
        let open = sequels.open().iter();
        let refine = |&Forecast { claim, effort }: &Forecast| match moves > 1 && effort > floor {
            true => self.look_ahead(claim, moves - 1, floor),
            false => effort,
        };
        // The claimant needs one move that works, and an answer to each of the other side's.
        let later_nodes = match (claim.claimant_moves, sequels.settled) {
            (true, true) => return 0.0,
            (false, true) => None,
            (true, false) => {
                let least = open.clone().map(|next| next.effort).fold(f32::MAX, f32::min);
                let close = open.filter(|next| next.effort < least + CLOSE);
                close.map(refine).reduce(f32::min).map(f32::exp2)
            }
            (false, false) => Some(open.map(refine).map(f32::exp2).sum()),
        };
        let effort = later_nodes.map_or(self.scale * REFUTED, |nodes| (1.0 + nodes).log2());
        effort + self.scale * PENALTY_A_STONE * self.doubt(claim)
    }
}
