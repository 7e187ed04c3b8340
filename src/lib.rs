//! Mancala for Discord. The library offers the [`rules`], and the entry points of the engine and the
//! renderer; the `mancala` binary is the bot.

pub mod engine;
pub mod render;
pub mod rules;
