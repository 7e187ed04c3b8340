//! Moves and resignations.

use super::denied::Denied;
use super::snapshot::{Ending, Stage};
use super::state::Match;
use crate::club::time::{MINUTE, Uptime};
use crate::rules::{Pit, Side};

/// A player who has not moved for this long seems to have left.
const AWAY_AFTER: i64 = 5 * MINUTE;
/// Even then they get a few seconds to answer before they are called.
const REMINDER_GRACE: i64 = 10;

impl Match {
    pub fn sow(&mut self, side: Side, pit: Pit, now: Uptime) -> Result<(), Denied> {
        if self.turn() != Some(side) || self.state.record.play(pit).is_err() {
            return Err(Denied::Impossible);
        }
        self.state.active[side] = now;
        match self.position().turn() {
            Some(_) => self.begin_turn(now),
            None => self.end(Ending::PlayedOut),
        }
        Ok(())
    }

    pub fn resign(&mut self, side: Side) -> Result<(), Denied> {
        self.turn().ok_or(Denied::Impossible)?;
        self.end(Ending::Resigned(side));
        Ok(())
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.state.stage = Stage::Over(ending);
        self.next_step();
    }

    /// Winds the mover's clock.
    pub(super) fn begin_turn(&mut self, now: Uptime) {
        self.next_step();
        self.state.deadline = now + self.state.clock;
        self.state.turn_unseen = true;
        if let (Some(mover), None) = (self.turn(), self.bot()) {
            let seems_away = (self.state.active[mover] + AWAY_AFTER).max(now + REMINDER_GRACE);
            self.state.remind_at = Some(seems_away.min(now + self.state.clock / 2));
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
