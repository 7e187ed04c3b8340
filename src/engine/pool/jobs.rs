//! The work that the pool does, each kind able to pause after a slice and go on later.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tokio::sync::{oneshot, watch};

use crate::club::Level;
use crate::engine::inquiry::{Desk, Finding, Inquiry};
use crate::engine::puzzle::{Puzzle, Setter};
use crate::engine::review::{Review, Verdict, positions};
use crate::rules::{Game, Pit, Position, Rules, Side};

pub(super) trait Job: Send {
    /// The rules whose tables the job wants, if any.
    fn tables(&self) -> Option<Rules>;

    /// Works until `desk.stop` says so. Returns whether there is more to do.
    fn work(&mut self, desk: Desk) -> bool;
}

/// A move of one of the weaker levels.
pub(super) struct Glance {
    pub rules: Rules,
    pub position: Position,
    pub level: Level,
    pub seed: u64,
    pub answer: watch::Sender<Option<Pit>>,
}

impl Job for Glance {
    fn tables(&self) -> Option<Rules> {
        None
    }

    fn work(&mut self, _: Desk) -> bool {
        self.answer.send_replace(self.level.glance(self.rules, &self.position, self.seed));
        false
    }
}

/// The best move that can be found by a deadline. It publishes each improvement.
pub(super) struct Think {
    pub rules: Rules,
    pub inquiry: Inquiry,
    pub deadline: Instant,
    pub slices: u32,
    pub answer: watch::Sender<Option<Finding>>,
}

impl Job for Think {
    fn tables(&self) -> Option<Rules> {
        Some(self.rules)
    }

    fn work(&mut self, desk: Desk) -> bool {
        if self.answer.is_closed() || Instant::now() >= self.deadline {
            return false;
        }
        self.slices += 1;
        // The estimate gets a share even of a likely proof's time, in case that runs out.
        let share = if self.inquiry.is_within_reach(desk.endgame) { 8 } else { 1 };
        if !(self.slices.is_multiple_of(share) && self.inquiry.deepen(desk)) {
            self.inquiry.prove(desk);
        }
        self.answer.send_replace(Some(self.inquiry.finding()));
        !self.inquiry.is_proven()
    }
}

/// Proves the positions that the person's turn may lead to, which leaves the answers in the hash.
pub(super) struct Ponder {
    rules: Rules,
    replies: VecDeque<Inquiry>,
    until: Instant,
}

impl Ponder {
    const LONGEST: Duration = Duration::from_secs(20);
    const MOST_REPLIES: usize = 24;

    pub fn new(rules: Rules, position: Position) -> Ponder {
        let (mut own, mut replies) = (VecDeque::from([position]), VecDeque::new());
        while let Some(from) = own.pop_front().filter(|_| replies.len() < Ponder::MOST_REPLIES) {
            for sowing in from.legal_moves().flat_map(|pit| from.sow(rules, pit)) {
                if sowing.extra_turn() {
                    own.push_back(sowing.after);
                } else {
                    replies.extend(Inquiry::new(rules, sowing.after).map(Inquiry::with_book));
                }
            }
        }
        Ponder { rules, replies, until: Instant::now() + Ponder::LONGEST }
    }
}

impl Job for Ponder {
    fn tables(&self) -> Option<Rules> {
        Some(self.rules)
    }

    fn work(&mut self, desk: Desk) -> bool {
        self.replies.retain(|reply| !reply.is_proven() && reply.is_within_reach(desk.endgame));
        let Some(reply) = self.replies.front_mut() else { return false };
        reply.prove(desk);
        Instant::now() < self.until
    }
}

pub(super) struct SetPuzzle {
    pub setter: Setter,
    pub answer: watch::Sender<Option<Puzzle>>,
}

impl Job for SetPuzzle {
    fn tables(&self) -> Option<Rules> {
        None
    }

    fn work(&mut self, desk: Desk) -> bool {
        while !(desk.stop)() {
            if let Some(puzzle) = self.setter.try_game(&desk.memory.hash) {
                self.answer.send_replace(Some(puzzle));
                return false;
            }
        }
        !self.answer.is_closed()
    }
}

/// Judges a game from its end, so that each proof can build on the one after it.
pub(super) struct Reviewing {
    game: Game,
    /// The positions still to judge, the next one last.
    positions: Vec<Position>,
    /// The verdicts so far, the game's last position first.
    verdicts: Vec<Verdict>,
    current: Option<Inquiry>,
    spent_on_current: Duration,
    time_left: Duration,
    /// Cleared once a proof has run out of time, since earlier positions are harder still.
    proving: bool,
    progress: watch::Sender<usize>,
    result: Option<oneshot::Sender<Review>>,
}

impl Reviewing {
    const THINKING_TIME: Duration = Duration::from_secs(25);
    const ESTIMATE_TIME: Duration = Duration::from_millis(100);

    pub fn new(
        game: Game,
        progress: watch::Sender<usize>,
        result: oneshot::Sender<Review>,
    ) -> Reviewing {
        Reviewing {
            positions: positions(&game).collect(),
            game,
            verdicts: Vec::new(),
            current: None,
            spent_on_current: Duration::ZERO,
            time_left: Reviewing::THINKING_TIME,
            proving: true,
            progress,
            result: Some(result),
        }
    }

    fn inquire(&self, position: Position) -> Option<Inquiry> {
        let mut inquiry = Inquiry::new(self.game.rules(), position)?.with_book();
        let played = self.game.sowings().get(self.positions.len() - 1);
        if let Some((sowing, next)) = played.zip(self.verdicts.last().filter(|next| next.exact)) {
            inquiry.learn(sowing.from, next.margin(sowing.mover));
        }
        Some(inquiry)
    }

    /// Thinks about one position, and gives its verdict once it has had its time.
    fn judge(&mut self, position: Position, desk: Desk) -> Option<Verdict> {
        let Some(mut inquiry) = self.current.take().or_else(|| self.inquire(position)) else {
            let south_margin = position.lead(Side::South);
            return Some(Verdict { south_margin, exact: true, best: None });
        };
        let started = Instant::now();
        let estimate_time =
            Reviewing::ESTIMATE_TIME.min(self.time_left / self.positions.len() as u32);
        self.proving &= inquiry.is_within_reach(desk.endgame);
        if self.proving || !inquiry.deepen(desk) {
            inquiry.prove(desk);
        }
        self.spent_on_current += started.elapsed();
        self.time_left = self.time_left.saturating_sub(started.elapsed());

        if self.proving && self.spent_on_current > self.time_left / 2 && !inquiry.is_proven() {
            (self.proving, self.spent_on_current) = (false, Duration::ZERO);
        }
        if !inquiry.is_proven() && (self.proving || self.spent_on_current <= estimate_time) {
            self.current = Some(inquiry);
            return None;
        }
        self.spent_on_current = Duration::ZERO;
        let Finding { best, margin, exact } = inquiry.finding();
        let south_margin = if position.turn() == Some(Side::South) { margin } else { -margin };
        Some(Verdict { south_margin, exact, best: Some(best) })
    }
}

impl Job for Reviewing {
    fn tables(&self) -> Option<Rules> {
        Some(self.game.rules())
    }

    fn work(&mut self, desk: Desk) -> bool {
        while let Some(&position) = self.positions.last() {
            if let Some(verdict) = self.judge(position, desk) {
                self.positions.pop();
                self.progress.send_replace(self.verdicts.len());
                self.verdicts.push(verdict);
            }
            if (desk.stop)() {
                return self.result.as_ref().is_some_and(|result| !result.is_closed());
            }
        }
        let verdicts = self.verdicts.iter().rev().copied().collect();
        // An error only means that nobody waits for the review any longer.
        let _ = self.result.take().map(|result| result.send(Review { verdicts }));
        false
    }
}
