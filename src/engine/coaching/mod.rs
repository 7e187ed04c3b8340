//! What hints, reviews, analyses and puzzles consist of, in any game.

pub mod analysis;
pub mod contrast;
pub mod hint;
pub mod puzzle;
pub mod reasons;
pub mod refutation;
pub mod review;
mod variation;
