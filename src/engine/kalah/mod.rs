//! The engine for Kalah, under every preset and override.

mod board;
mod endgame;
mod engine;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod levels;
mod offline;
mod puzzles;
mod search;
mod solver;

#[cfg(test)]
mod tests;

pub use endgame::cache::check_cache;
pub use engine::KalahEngine;
pub use offline::book_builder::write_book;
pub use offline::fairness::FairnessTest;
pub use offline::training::train_evaluators;
pub use solver::Solver;
