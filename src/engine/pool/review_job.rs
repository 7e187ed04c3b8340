//! Judges a game from its end, so that each proof can build on the one after it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{oneshot, watch};

use super::jobs::Job;
use crate::engine::coaching::review::{Review, Verdict};
use crate::engine::interface::{Engine, Search, SearchResult, Stop};
use crate::rules::{Game, Pit, Side};

const THINKING_TIME: Duration = Duration::from_secs(25);
/// A position's share of this is the time for its estimate, so a short game is judged more deeply.
const ESTIMATING_TIME: Duration = Duration::from_secs(4);
const SHORTEST_ESTIMATE: Duration = Duration::from_millis(100);
/// How many times as long an estimate takes in a review that is asked for again.
const SECOND_LOOK: u32 = 5;

pub struct ReviewJob {
    engine: Arc<dyn Engine>,
    /// The game up to the position that is being judged.
    game: Game,
    /// Every move of the whole game.
    moves: Vec<Pit>,
    /// A review of the same game, whose proofs are kept and whose estimates get more time.
    earlier: Option<Review>,
    /// The verdicts so far, the game's last position first.
    verdicts: Vec<Verdict>,
    current: Option<Box<dyn Search>>,
    spent_on_current: Duration,
    time_left: Duration,
    /// Cleared once a proof has run out of time, since earlier positions are harder still.
    proving: bool,
    progress: watch::Sender<usize>,
    result: Option<oneshot::Sender<Review>>,
}

impl ReviewJob {
    pub fn new(
        engine: Arc<dyn Engine>,
        game: Game,
        earlier: Option<Review>,
        progress: watch::Sender<usize>,
        result: oneshot::Sender<Review>,
    ) -> ReviewJob {
        ReviewJob {
            engine,
            moves: game.moves().collect(),
            game,
            earlier,
            verdicts: Vec::new(),
            current: None,
            spent_on_current: Duration::ZERO,
            time_left: THINKING_TIME,
            proving: true,
            progress,
            result: Some(result),
        }
    }

    fn positions_left(&self) -> usize {
        self.moves.len() + 1 - self.verdicts.len()
    }

    /// A search that already knows what the move that was played is proven to lead to.
    fn begin_search(&self) -> Option<Box<dyn Search>> {
        let (mover, mut search) = (self.game.position().turn()?, self.engine.search(&self.game)?);
        let played = self.moves.get(self.positions_left() - 1);
        if let Some((&pit, next)) = played.zip(self.verdicts.last().filter(|next| next.exact)) {
            search.learn(pit, next.margin(mover));
        }
        Some(search)
    }

    /// Thinks about one position, and gives its verdict once it has had its time.
    fn judge(&mut self, stop: Stop) -> Option<Verdict> {
        let (position, index) = (*self.game.position(), self.positions_left() - 1);
        let known = self.earlier.as_ref().and_then(|review| review.verdicts.get(index));
        if let Some(&proven) = known.filter(|verdict| verdict.exact) {
            return Some(proven);
        }
        let Some(mut search) = self.current.take().or_else(|| self.begin_search()) else {
            let south_margin = position.lead(Side::South);
            return Some(Verdict { south_margin, exact: true, best: None });
        };
        let started = Instant::now();
        let share = (ESTIMATING_TIME / (self.moves.len() as u32 + 1)).max(SHORTEST_ESTIMATE);
        let most = if self.earlier.is_some() { share * SECOND_LOOK } else { share };
        let estimate_time = most.min(self.time_left / self.positions_left() as u32);
        self.proving &= self.earlier.is_some() || search.is_within_reach();
        // In a game of thousands of moves, a position's share is less than a slice.
        let left = estimate_time.saturating_sub(self.spent_on_current);
        if self.proving || !search.deepen(&|| stop() || started.elapsed() > left) {
            search.prove(stop);
        }
        self.spent_on_current += started.elapsed();
        self.time_left = self.time_left.saturating_sub(started.elapsed());

        if self.proving && self.spent_on_current > self.time_left / 2 && !search.is_proven() {
            (self.proving, self.spent_on_current) = (false, Duration::ZERO);
        }
        if !search.is_proven() && (self.proving || self.spent_on_current <= estimate_time) {
            self.current = Some(search);
            return None;
        }
        self.spent_on_current = Duration::ZERO;
        let SearchResult { best, margin, exact } = search.result();
        let mover = position.turn().unwrap_or(Side::South);
        let south_margin = if mover == Side::South { margin } else { -margin };
        let verdict = Verdict { south_margin, exact, best: Some(best) };
        Some(match self.moves.get(index).zip(self.verdicts.last()) {
            Some((&played, &next)) => verdict.corrected(mover, played, next),
            None => verdict,
        })
    }
}

impl Job for ReviewJob {
    fn work(&mut self, stop: Stop) -> bool {
        while let Some(played) = self.positions_left().checked_sub(1) {
            self.game.truncate(played);
            if let Some(verdict) = self.judge(stop) {
                self.progress.send_replace(self.verdicts.len());
                self.verdicts.push(verdict);
            }
            if stop() {
                return true;
            }
        }
        let verdicts = self.verdicts.iter().rev().copied().collect();
        // An error only means that nobody waits for the review any longer.
        let _ = self.result.take().map(|result| result.send(Review { verdicts }));
        false
    }
}
