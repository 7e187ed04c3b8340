//! Mancala for Discord. The library offers the [`rules`], and the entry points of the engine and the
//! renderer; the `mancala` binary is the bot.

mod app;
mod cli;
mod config;
mod demo;
mod discord;
pub mod engine;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
mod locks;
mod metrics;
mod monitor;
pub mod render;
pub mod rules;
mod store;

use std::sync::{Mutex, MutexGuard, PoisonError};

#[doc(hidden)]
pub use cli::main as run_binary;

/// Locks a mutex whose contents stay sound even if a holder panicked.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
