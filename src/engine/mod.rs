//! Search and analysis: an exact solver, and the opponent, hints, reviews and puzzles built on it.

mod coaching;
mod config;
mod declined;
mod interface;
mod kalah;
mod memory;
mod pool;
mod registry;
mod rng;
mod trial;

#[cfg(test)]
mod tests;

pub(crate) use coaching::hint::{Hint, Reason};
pub(crate) use coaching::puzzle::{Difficulty, Puzzle, PuzzleKind};
pub(crate) use coaching::review::{Mistake, Review, Verdict};
pub(crate) use config::EngineConfig;
pub(crate) use declined::Declined;
#[cfg(any(test, fuzzing))]
pub(crate) use kalah::fuzz;
pub use kalah::{Solution, Solver};
pub(crate) use kalah::{check_cache, train_evaluators, write_book};
pub(crate) use pool::{Pool, ReviewTicket};
pub(crate) use trial::Trial;
