//! Search and analysis: an exact solver, and the opponent, hints, reviews and puzzles built on it.

mod coaching;
mod config;
mod declined;
mod game_solver;
mod interface;
mod kalah;
mod memory;
mod oware;
mod pool;
mod registry;
mod relay;
mod rng;
mod sliced_solver;
mod solution;
mod starts;
mod transposition;
mod trial;

#[cfg(test)]
mod tests;

pub(crate) use coaching::analysis::{Analysis, PitValue};
pub(crate) use coaching::hint::{Hint, Reason};
pub(crate) use coaching::puzzle::{Difficulty, Puzzle, PuzzleKind};
pub(crate) use coaching::refutation::{Point, Refutation, Reply};
pub(crate) use coaching::review::{Mistake, Review, Verdict};
pub(crate) use config::EngineConfig;
pub(crate) use declined::Declined;
pub(crate) use game_solver::{GameSolver, MoveMargin, SolverOptions};
pub use kalah::Solver;
#[cfg(any(test, fuzzing))]
pub(crate) use kalah::fuzz;
pub(crate) use kalah::{check_cache, train_evaluators, write_book};
pub(crate) use oware::train_network;
pub(crate) use pool::Pool;
pub use solution::Solution;
pub(crate) use starts::write_starts;
pub(crate) use trial::Trial;
