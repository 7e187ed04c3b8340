//! Search and analysis: an exact solver, and the opponent, hints, reviews and puzzles built on it.

mod board;
mod book;
mod dice;
mod endgame;
mod estimate;
mod evaluation;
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

use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use endgame::{CacheReport, check_cache};
pub(crate) use hint::{Hint, Reason};
pub(crate) use level::Level;
pub(crate) use pool::{Busy, Pool, ReviewTicket};
pub(crate) use puzzle::{Difficulty, Puzzle, PuzzleKind};
pub(crate) use resources::Resources;
pub(crate) use review::{Mistake, Review, Verdict};

/// Locks a mutex whose contents stay sound even if a holder panicked.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
