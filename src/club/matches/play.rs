//! Moves, hints and resignations.

use super::denied::Denied;
use super::snapshot::{Ending, Notice, Offer, Stage};
use super::state::Match;
use crate::club::time::{MINUTE, Uptime};
use crate::rules::{BySide, Pit, Side};

/// A player who has not moved for this long seems to have left.
const AWAY_AFTER: i64 = 5 * MINUTE;
/// Even then they get a few seconds to answer before they are called.
const REMINDER_GRACE: i64 = 10;
/// Without this, a player who is short of time would be called at every move.
const SHORTEST_WAIT: i64 = 30;

impl Match {
    pub fn sow(&mut self, side: Side, pit: Pit, now: Uptime) -> Result<(), Denied> {
        let time_left = self.times_left(now);
        if self.turn() != Some(side) || self.state.record.make_move(pit).is_err() {
            return Err(Denied::Impossible);
        }
        if let Some(increment) = self.time_control().increment() {
            self.state.time_left[side] = time_left[side] + increment;
        }
        if self.position().turn().is_none() {
            self.finish(Ending::PlayedOut, side, now);
            return Ok(());
        }
        let notice = self.notice_after_move_by(side);
        self.state.active[side] = now;
        self.begin_turn(now);
        self.state.notice = notice;
        Ok(())
    }

    /// Notes that the bot's last move rests on an estimate.
    pub fn note_estimate(&mut self) {
        if self.turn().is_some() {
            self.state.notice = Some((Side::North, Notice::Estimated));
        }
    }

    /// Counts a hint for the position at `step`. Returns whether the board has something new to tell.
    pub fn note_hint(&mut self, side: Side, step: u32) -> bool {
        let is_new = !self.is_solo() && self.state.hints.last_step != Some(step);
        if is_new {
            self.state.hints.taken[side] += 1;
            self.state.hints.last_step = Some(step);
        }
        is_new
    }

    pub fn resign(&mut self, side: Side, now: Uptime) -> Result<(), Denied> {
        self.turn().ok_or(Denied::Impossible)?;
        self.finish(Ending::Resigned(side), side, now);
        Ok(())
    }

    /// The players who may not have seen how the game ended. A tournament's table tells its own.
    pub fn absent(&self) -> impl Iterator<Item = Side> {
        let by_the_clock =
            matches!(self.stage(), Stage::Over(Ending::OutOfTime(_) | Ending::Unseen));
        let is_away = |side| self.state.active[side] + AWAY_AFTER <= self.last_moved();
        let absent = BySide::from_fn(|side| by_the_clock || !self.is_solo() && is_away(side));
        Side::BOTH.into_iter().filter(move |&side| absent[side] && self.tournament().is_none())
    }

    /// A draw stays on offer until the other player moves, and a notice lasts through a run of moves.
    fn notice_after_move_by(&self, mover: Side) -> Option<(Side, Notice)> {
        match self.notice()? {
            (by, Notice::Offered(Offer::Draw) | Notice::PlayedOn(_) | Notice::Estimated)
                if by == mover =>
            {
                self.notice()
            }
            (_, Notice::Offered(offer)) => Some((mover, Notice::PlayedOn(offer))),
            _ => None,
        }
    }

    /// Ends the game by one player's act. The other is told later if they seem to have left.
    pub(super) fn finish(&mut self, ending: Ending, by: Side, now: Uptime) {
        self.state.active[by] = now;
        self.end(ending);
        let is_missed = self.absent().next().is_some();
        self.state.remind_at = is_missed.then_some(now + REMINDER_GRACE);
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.state.stage = Stage::Over(ending);
        self.next_step();
    }

    /// Winds the mover's clock.
    pub(super) fn begin_turn(&mut self, now: Uptime) {
        self.next_step();
        self.state.deadline = now + self.allowance();
        self.state.turn_unseen = true;
        if let Some(mover) = self.turn().filter(|_| !self.is_solo()) {
            let seems_away = (self.state.active[mover] + AWAY_AFTER).max(now + REMINDER_GRACE);
            self.state.remind_at =
                Some(seems_away.min(now + (self.allowance() / 2).max(SHORTEST_WAIT)));
        }
    }

    /// Outdates every posted button, and lets an offer lapse.
    fn next_step(&mut self) {
        self.state.step += 1;
        self.state.notice = None;
        self.state.remind_at = None;
        self.state.turn_unseen = false;
    }
}
