//! The work that the pool does, each kind able to pause after a slice and go on later.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::watch;

use crate::club::Level;
use crate::engine::coaching::puzzle::Puzzle;
use crate::engine::interface::{Engine, PuzzleSearch, Search, SearchResult, Stop};
use crate::rules::{Game, Pit, Rules};

pub trait Job: Send {
    /// Works until `stop` says so. Returns whether there is more to do.
    fn work(&mut self, stop: Stop) -> bool;
}

/// A move of one of the weaker levels.
pub struct ShallowMoveJob {
    pub engine: Arc<dyn Engine>,
    pub game: Game,
    pub level: Level,
    pub seed: u64,
    pub answer: watch::Sender<Option<Pit>>,
}

impl Job for ShallowMoveJob {
    fn work(&mut self, _: Stop) -> bool {
        self.answer.send_replace(self.engine.shallow_move(&self.game, self.level, self.seed));
        false
    }
}

/// The best move that can be found by a deadline. It publishes each improvement.
pub struct BestMoveJob {
    pub search: Box<dyn Search>,
    pub deadline: Instant,
    pub slices: u32,
    pub answer: watch::Sender<Option<SearchResult>>,
}

impl Job for BestMoveJob {
    fn work(&mut self, stop: Stop) -> bool {
        if Instant::now() >= self.deadline {
            return false;
        }
        self.slices += 1;
        // The estimate gets a share even of a likely proof's time, in case that runs out.
        let share = if self.search.is_within_reach() { 8 } else { 1 };
        if !(self.slices.is_multiple_of(share) && self.search.deepen(stop)) {
            self.search.prove(stop);
        }
        self.answer.send_replace(Some(self.search.result()));
        !self.search.is_proven()
    }
}

/// Proves the positions that the person's turn may lead to, which leaves the answers in the hash.
pub struct PonderJob {
    engine: Arc<dyn Engine>,
    rules: Rules,
    replies: VecDeque<Box<dyn Search>>,
    until: Instant,
}

impl PonderJob {
    const LONGEST: Duration = Duration::from_secs(20);
    const MOST_REPLIES: usize = 24;
    /// Against a player who must pass, one turn can go on in thousands of ways with no reply.
    const MOST_OWN_POSITIONS: usize = 64;

    pub fn new(engine: Arc<dyn Engine>, game: &Game) -> PonderJob {
        let (mut own, mut replies) = (VecDeque::from([game.clone()]), VecDeque::new());
        for _ in 0..PonderJob::MOST_OWN_POSITIONS {
            let from = own.pop_front().filter(|_| replies.len() < PonderJob::MOST_REPLIES);
            let Some(from) = from else { break };
            for pit in from.position().legal_moves() {
                let mut next = from.clone();
                if next.make_move(pit).is_err() {
                    continue;
                }
                if next.position().turn() == from.position().turn() {
                    own.push_back(next);
                } else {
                    replies.extend(engine.search(&next));
                }
            }
        }
        PonderJob {
            engine,
            rules: game.rules(),
            replies,
            until: Instant::now() + PonderJob::LONGEST,
        }
    }
}

impl Job for PonderJob {
    fn work(&mut self, stop: Stop) -> bool {
        // Even if the book has every reply, the tables are wanted when it runs out.
        self.engine.request_tables(self.rules);
        self.replies.retain(|reply| !reply.is_proven() && reply.is_within_reach());
        let Some(reply) = self.replies.front_mut() else { return false };
        reply.prove(stop);
        Instant::now() < self.until
    }
}

pub struct PuzzleJob {
    pub search: Box<dyn PuzzleSearch>,
    pub answer: watch::Sender<Option<Puzzle>>,
}

impl Job for PuzzleJob {
    fn work(&mut self, stop: Stop) -> bool {
        while !stop() {
            if let Some(puzzle) = self.search.try_next() {
                self.answer.send_replace(Some(puzzle));
                return false;
            }
        }
        true
    }
}
