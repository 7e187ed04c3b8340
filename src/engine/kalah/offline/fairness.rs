//! Whether a Kalah start is fair: whether best play ends with a margin of -2, 0 or +2.

use std::io;

use crate::engine::config::EngineConfig;
use crate::engine::kalah::board::Board;
use crate::engine::kalah::endgame::tables::Endgame;
use crate::engine::kalah::search::estimate::{EstimateTable, Estimator};
use crate::engine::kalah::search::evaluation::{Evaluator, STONE};
use crate::engine::kalah::search::proof::{Bounds, Prover};
use crate::engine::kalah::solver::Solver;
use crate::rules::{Position, Rules, Side};

/// A start of so few stones is proven as quickly as it is estimated.
const FEW_STONES: i32 = 30;
const ESTIMATE_BYTES: usize = 1 << 20;
/// Depths to look at, each with the widest margin that it lets through.
const SIEVES: [(u8, i32); 2] = [(5, 4 * STONE), (9, 3 * STONE / 2)];

pub struct FairnessTest(Solver);

impl FairnessTest {
    /// Loads or builds the tables first.
    pub fn new(rules: Rules, config: &EngineConfig) -> io::Result<FairnessTest> {
        let mut solver = Solver::cached(rules, config)?;
        solver.build_tables(&|_| true)?;
        solver.grow_hash();
        Ok(FairnessTest(solver))
    }

    /// Whether a start, with South to move, is proven fair. One that looks unfair is not tried.
    pub fn passes(&self, start: &Position) -> io::Result<bool> {
        let board = Board::of(start, Side::South);
        let half = board.stones() / 2;
        Ok(self.looks_fair(board)? && self.gains(board, half - 1) && !self.gains(board, half + 2))
    }

    /// It uses no tables and a fresh hash, so that the answer is the same under any memory setting.
    fn looks_fair(&self, board: Board) -> io::Result<bool> {
        if board.stones() <= FEW_STONES {
            return Ok(true);
        }
        let variant = self.0.endgame().variant();
        let (hash, endgame) = (EstimateTable::new(ESTIMATE_BYTES)?, Endgame::empty(variant));
        let mut estimator = Estimator::new(Evaluator::of(variant), &hash, &endgame, &|| false);
        Ok(SIEVES.into_iter().all(|(depth, widest)| {
            // Odd and even depths lean opposite ways.
            let estimates = [depth - 1, depth].map(|depth| estimator.estimate(board, depth));
            estimates.iter().flatten().map(|it| it.margin).sum::<i32>().abs() <= 2 * widest
        }))
    }

    fn gains(&self, board: Board, need: i32) -> bool {
        let mut bounds = Bounds::unknown(board);
        let mut prover = Prover::new(&self.0.hashes().proofs, self.0.endgame(), &|| false);
        prover.test(board, need, &mut bounds);
        bounds.lower >= need
    }
}
