//! When a turn's time is really up. Its clock starts once its board has been shown, and it is lost
//! only after the bot has confirmed that the player could still reach it.

use super::snapshot::Ending;
use super::state::Match;
use crate::club::time::{DAY, MINUTE, Timestamp, Uptime};
use crate::club::time_control::TimeControl;
use crate::rules::BySide;

/// Seconds. A board that appears sooner than this costs no second write to start its clock.
const NOTICEABLE: i64 = 2;
/// Seconds that everyone has after an interruption, since nobody can tell when the bot is back.
const GRACE: i64 = 30;
/// A turn that cannot be shown for this much longer than its clock ends the game with no result.
const GIVE_UP_AFTER: i64 = 7 * DAY;
/// The same in a tournament, where everybody else waits for it.
const TOURNAMENT_GIVES_UP_AFTER: i64 = 5 * MINUTE;
/// How long a tournament game waits for its players, unless a move may take longer still.
const TO_GET_READY: i64 = 3 * MINUTE;
/// There the waiting player could be playing somebody else.
const TO_GET_READY_IN_AN_ARENA: i64 = MINUTE;
/// Seconds that each move has for free on a whole-game clock. They cover the board's way from the
/// platform to the screen, which cannot be measured, and the rounding to whole seconds.
const FREE_EACH_MOVE: i64 = 1;

/// One look at the clock that deadlines run on.
#[derive(Clone, Copy, Debug)]
pub struct ClockReading {
    pub now: Uptime,
    /// When the last interruption ended.
    pub steady_since: Uptime,
    /// The latest moment at which the bot is known to have been within reach.
    pub confirmed: Uptime,
    /// Seconds by which the wall clock is ahead.
    pub downtime: i64,
}

impl Match {
    pub fn turn_is_unseen(&self) -> bool {
        self.waits_for_a_player() && self.state.turn_unseen
    }

    fn waits_for_a_player(&self) -> bool {
        self.turn().is_some() || self.is_called()
    }

    /// The seconds that this turn, or the call to the game, began with.
    pub(super) fn allowance(&self) -> i64 {
        match (self.time_control(), self.turn()) {
            (_, None) if self.tournament().is_some_and(|it| it.round.is_none()) => {
                TO_GET_READY_IN_AN_ARENA
            }
            (TimeControl::PerMove(seconds), None) => seconds.max(TO_GET_READY),
            (_, None) => TO_GET_READY,
            (TimeControl::PerMove(seconds), _) => seconds,
            (_, Some(mover)) => self.state.time_left[mover] + FREE_EACH_MOVE,
        }
    }

    /// What each player has left on a whole-game clock.
    pub fn times_left(&self, now: Uptime) -> BySide<i64> {
        let mut left = self.state.time_left;
        let is_running = self.time_control().increment().is_some() && !self.turn_is_unseen();
        if let Some(mover) = self.turn().filter(|_| is_running) {
            left[mover] = left[mover].min(self.state.deadline.0 - now.0).max(0);
        }
        left
    }

    /// On a whole-game clock every second is, since it would be missed for the rest of the game.
    fn is_noticeable(&self, waited: i64) -> bool {
        waited >= self.time_control().increment().map_or(NOTICEABLE, |_| 1)
    }

    /// How long the turn has waited for its board, if it still does.
    pub fn waited(&self, now: Uptime) -> Option<i64> {
        self.turn_is_unseen().then(|| (now + self.allowance()).0 - self.state.deadline.0)
    }

    /// Gives back the time that the turn `waited` for its board. Returns whether that was any.
    pub fn refund_wait(&mut self, waited: i64) -> bool {
        if self.is_noticeable(waited) {
            self.state.deadline = self.state.deadline + waited;
            self.state.remind_at = self.state.remind_at.map(|at| at + waited);
        }
        self.is_noticeable(waited)
    }

    /// The mover's clock runs from here on.
    pub fn see_turn(&mut self) {
        self.state.turn_unseen = false;
    }

    /// The board was refused after all, so the mover's clock waits again.
    pub fn hide_turn(&mut self) {
        self.state.turn_unseen = self.waits_for_a_player();
    }

    /// The deadline as it stands, supposing that the board is shown now.
    pub fn deadline(&self, clock: ClockReading) -> Uptime {
        let waited = self.waited(clock.now).filter(|&waited| self.is_noticeable(waited));
        (self.state.deadline + waited.unwrap_or(0)).max(clock.steady_since + GRACE)
    }

    /// When the deadline will come, if the bot stays up.
    pub fn wall_deadline(&self, clock: ClockReading) -> Timestamp {
        Timestamp(self.deadline(clock).0) + clock.downtime
    }

    /// The deadline, if it applies and has gone by.
    pub fn passed_deadline(&self, clock: ClockReading) -> Option<Uptime> {
        let applies = !self.is_over() && !self.is_bots_turn();
        applies.then(|| self.deadline(clock)).filter(|&deadline| deadline <= clock.now)
    }

    /// Ends the match if time has ended it, and returns whether it did.
    pub fn time_out(&mut self, clock: ClockReading) -> bool {
        let ending = if self.turn_is_unseen() && !self.is_bots_turn() {
            let patience = self.tournament().map_or(GIVE_UP_AFTER, |_| TOURNAMENT_GIVES_UP_AFTER);
            (clock.now >= self.state.deadline + patience).then_some(Ending::Unseen)
        } else {
            let certain = self.passed_deadline(clock).filter(|&passed| passed <= clock.confirmed);
            certain.map(|_| self.turn().map_or(Ending::Expired, Ending::OutOfTime))
        };
        let Some(ending) = ending else { return false };
        self.end(ending);
        self.state.remind_at = self.has_begun().then_some(clock.now);
        true
    }

    /// Whether it is time to call a player or to tell the result.
    pub fn reminder_is_due(&self, now: Uptime) -> bool {
        !self.turn_is_unseen() && self.state.remind_at.is_some_and(|at| at <= now)
    }

    /// The same, but true only once.
    pub fn take_reminder(&mut self, now: Uptime) -> bool {
        self.reminder_is_due(now) && self.state.remind_at.take().is_some()
    }

    pub fn remind_again(&mut self, at: Uptime) {
        self.state.remind_at = Some(at);
    }

    pub fn last_moved(&self) -> Uptime {
        self.state.active.south.max(self.state.active.north)
    }

    /// When the bot next has something to do for this match unasked.
    pub fn wake_at(&self) -> Option<Uptime> {
        let deadline = (!self.is_over()).then_some(self.state.deadline);
        if self.is_bots_turn() {
            return Some(self.last_moved());
        }
        deadline.into_iter().chain(self.state.remind_at).min()
    }

    /// When to look again if a deadline or a reminder has come but cannot be acted on yet.
    pub fn next_look(&self, clock: ClockReading) -> Uptime {
        self.deadline(clock).min(clock.now + GRACE)
    }
}
