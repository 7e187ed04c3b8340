//! Builds the tables once somebody plays Oware, and not before.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};

use super::tables::Endgame;
use crate::locks::locked;

pub struct TableManager {
    endgame: Endgame,
    most_seeds: usize,
    /// Set by the first request, or by closing.
    woken: Mutex<bool>,
    changed: Condvar,
    closed: AtomicBool,
}

impl TableManager {
    pub fn new(bytes: usize) -> TableManager {
        TableManager {
            endgame: Endgame::default(),
            most_seeds: Endgame::seeds_within(bytes),
            woken: Mutex::new(false),
            changed: Condvar::new(),
            closed: AtomicBool::new(false),
        }
    }

    /// The tables as they grow. Asking has them made.
    pub fn request(&self) -> &Endgame {
        self.wake();
        &self.endgame
    }

    /// Waits for the first request, and then builds every layer unless `close` is called.
    pub fn maintain(&self) {
        let woken = self.changed.wait_while(locked(&self.woken), |woken| !*woken);
        drop(woken.unwrap_or_else(PoisonError::into_inner));
        if let Err(error) = self.endgame.build(self.most_seeds, &|| !self.closed.load(Relaxed)) {
            tracing::warn!(%error, "no memory for Oware's larger tables: lower MANCALA_MEMORY_MIB");
        }
    }

    pub fn close(&self) {
        self.closed.store(true, Relaxed);
        self.wake();
    }

    fn wake(&self) {
        if !std::mem::replace(&mut *locked(&self.woken), true) {
            self.changed.notify_all();
        }
    }
}
