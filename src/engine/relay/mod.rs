//! The engine for the relay games, Avalanche and Congkak.

mod analysis;
mod board;
mod endgame;
mod engine;
mod first_turn;
mod horizon;
mod levels;
mod meter;
mod question;
mod tables;
mod turn;
mod variant;

#[cfg(test)]
mod tests;

pub use engine::RelayEngine;
pub use first_turn::first_turn_is_fair;
