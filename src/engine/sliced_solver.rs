//! A solver made of an `Engine` alone. It searches in slices as the pool does, but on the caller's thread.

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, thread};

use super::interface::Engine;
use super::solution::{Allowance, Solution};
use crate::rules::{Game, Rules};

const SLICE: Duration = Duration::from_millis(15);
/// An engine can misjudge its reach, so even a likely proof has an end.
const LONGEST_PROOF: Duration = Duration::from_secs(60);
/// The estimate gets the rest of a likely proof's time, in case that runs out.
const LIKELY_PROOF_TENTHS: u32 = 9;

/// The engine, and so what it has learnt, lasts from one position to the next.
pub struct SlicedSolver {
    engine: Arc<dyn Engine>,
    time_limit: Option<Duration>,
}

impl SlicedSolver {
    /// Has the engine's tables made meanwhile, on a thread of their own.
    pub fn start(
        engine: Arc<dyn Engine>,
        rules: Rules,
        time_limit: Option<Duration>,
    ) -> io::Result<SlicedSolver> {
        let builder = Arc::clone(&engine);
        engine.request_tables(rules);
        thread::Builder::new().spawn(move || builder.maintain_tables())?;
        Ok(SlicedSolver { engine, time_limit })
    }

    pub fn allowance(&self, game: &Game) -> Allowance {
        let is_hopeless = || self.engine.search(game).is_some_and(|it| !it.is_within_reach());
        match self.time_limit {
            None if is_hopeless() => Allowance::HOPELESS,
            limit => Allowance { limit: limit.or(Some(LONGEST_PROOF)), proof_tenths: 0 },
        }
    }

    /// A proof gets the allowance's share of the slices while it is out of reach, and most of them
    /// once it is within reach.
    pub fn solve_within(&self, game: &Game, allowance: Allowance) -> Solution {
        let (started, limit) = (Instant::now(), allowance.limit.unwrap_or(Duration::MAX));
        let Some(mut search) = self.engine.search(game) else {
            return Solution::of_finished(game.position());
        };
        for tenth in (0..10).rev().cycle() {
            if search.is_proven() {
                break;
            }
            let end = (started.elapsed() + SLICE.min(limit / 10)).min(limit);
            let stop = || started.elapsed() >= end;
            let likely = search.is_within_reach();
            let proof_tenths = if likely { LIKELY_PROOF_TENTHS } else { allowance.proof_tenths };
            if tenth < proof_tenths || !search.deepen(&stop) {
                search.prove(&stop);
            }
            if started.elapsed() >= limit {
                break;
            }
        }
        Solution::of_search(search.result(), search.nodes())
    }
}

impl Drop for SlicedSolver {
    fn drop(&mut self) {
        self.engine.close();
    }
}
