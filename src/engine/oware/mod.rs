//! The engine for Oware.

mod board;
mod endgame;
mod engine;
mod levels;
mod network;
mod path;
mod puzzles;
mod search;
mod training;

#[cfg(test)]
mod tests;

pub use engine::OwareEngine;
pub use training::train_network;
