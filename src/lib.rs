//! Mancala for Discord. The library offers the [`rules`], and the entry points of the engine and the
//! renderer; the `mancala` binary is the bot.

mod app;
mod cli;
mod club;
mod config;
mod demo;
mod discord;
pub mod engine;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
mod i18n;
mod locks;
mod metrics;
mod monitor;
pub mod render;
pub mod rules;
mod store;
#[cfg(test)]
mod testing;

#[doc(hidden)]
pub use cli::main as run_binary;
