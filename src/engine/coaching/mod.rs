//! What hints, reviews and puzzles consist of, in any game.

pub mod hint;
pub mod puzzle;
pub mod reasons;
pub mod review;
