//! The solver of `mancala solve`, for every game. It takes whole games, since in Oware a position's
//! value depends on the moves that led to it.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::config::EngineConfig;
use super::kalah::Solver;
use super::registry::Registry;
use super::sliced_solver::SlicedSolver;
use super::solution::{Allowance, Solution};
use crate::rules::{Family, Game, Pit, Rules, Side};

#[derive(Clone, Copy, Debug)]
pub struct SolverOptions {
    /// Only Kalah shares a proof between threads.
    pub threads: usize,
    /// Only Kalah has a book.
    pub book: bool,
    pub time_limit: Option<Duration>,
}

/// It is given games under the rules that it was made for, and no others.
pub enum GameSolver {
    Kalah(Box<Solver>),
    Sliced(SlicedSolver),
}

/// What best play makes of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveMargin {
    pub pit: Pit,
    /// The final margin of the move's player.
    pub margin: i8,
    pub exact: bool,
}

impl GameSolver {
    pub fn new(rules: Rules, config: &EngineConfig, options: SolverOptions) -> io::Result<Self> {
        let SolverOptions { threads, book, time_limit } = options;
        if rules.family() == Family::Kalah {
            let solver = Solver::cached(rules, config)?.with_threads(threads).with_book(book);
            let solver = time_limit.into_iter().fold(solver, Solver::with_time_limit);
            return Ok(GameSolver::Kalah(Box::new(solver)));
        }
        let engines = Registry::complete(config);
        let engine = engines.engine_for(rules).map_err(io::Error::other)?;
        SlicedSolver::start(Arc::clone(engine), rules, time_limit).map(GameSolver::Sliced)
    }

    /// Solves the game's present position.
    pub fn solve(&mut self, game: &Game) -> Solution {
        self.solve_within(game, self.allowance(game))
    }

    /// Solves each move in turn, all within the time that one position gets.
    pub fn solve_moves(&mut self, game: &Game) -> impl Iterator<Item = MoveMargin> {
        let (all, started) = (self.allowance(game), Instant::now());
        let pits: Vec<Pit> = game.position().legal_moves().collect();
        (1..=pits.len() as u32).rev().zip(pits).filter_map(move |(left, pit)| {
            let mut next = game.clone();
            next.make_move(pit).ok()?;
            let Solution { margin, exact, .. } =
                self.solve_within(&next, all.share(started.elapsed(), left));
            let solved_for = next.position().turn().unwrap_or(Side::South);
            let margin = if game.position().turn() == Some(solved_for) { margin } else { -margin };
            Some(MoveMargin { pit, margin, exact })
        })
    }

    fn allowance(&self, game: &Game) -> Allowance {
        match self {
            GameSolver::Kalah(solver) => solver.allowance(game.position()),
            GameSolver::Sliced(solver) => solver.allowance(game),
        }
    }

    fn solve_within(&mut self, game: &Game, allowance: Allowance) -> Solution {
        match self {
            GameSolver::Kalah(solver) => solver.solve_within(game.position(), allowance),
            GameSolver::Sliced(solver) => solver.solve_within(game, allowance),
        }
    }
}
