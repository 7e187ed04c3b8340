//! Search and analysis: an exact solver, and the opponent, hints, reviews and puzzles built on it.

mod board;
mod book;
mod book_builder;
mod crew;
mod dice;
mod endgame;
mod estimate;
mod evaluation;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzz;
mod hash;
mod hint;
mod inquiry;
mod level;
mod memory;
mod pool;
mod proof;
mod puzzle;
mod resources;
mod review;
mod solver;
mod training;
mod trial;

#[cfg(test)]
mod tests;

pub(crate) use crate::club::Level;
pub(crate) use book_builder::write_book;
pub(crate) use endgame::check_cache;
pub(crate) use hint::{Hint, Reason};
pub(crate) use pool::{Busy, Pool, ReviewTicket};
pub(crate) use puzzle::{Difficulty, Puzzle, PuzzleKind};
pub(crate) use resources::Resources;
pub(crate) use review::{Mistake, Review, Verdict};
pub use solver::{Solution, Solver};
pub(crate) use training::train_evaluators;
pub(crate) use trial::Trial;
