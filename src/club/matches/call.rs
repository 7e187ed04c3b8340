//! A tournament game before it begins: the players are called, and say that they are there.

use super::challenge::{Terms, Venue};
use super::denied::Denied;
use super::snapshot::{Ending, Stage, TournamentGame};
use super::state::Match;
use crate::club::ids::GameId;
use crate::club::time::Uptime;
use crate::rules::Side;

impl Match {
    /// The terms' opening says who starts.
    pub fn call(
        id: GameId,
        terms: Terms,
        venue: Venue,
        place: TournamentGame,
        now: Uptime,
    ) -> Match {
        let mut game = Match::new(id, terms, venue, now);
        game.state.tournament = Some(place);
        let grace = game.allowance();
        game.state.deadline = now + grace;
        game.state.remind_at = Some(now + grace / 2);
        game.state.turn_unseen = true;
        game
    }

    /// Play begins once both are there.
    pub fn get_ready(&mut self, side: Side, now: Uptime) -> Result<(), Denied> {
        if !self.is_called() {
            return Err(Denied::Impossible);
        }
        (self.state.ready[side], self.state.active[side]) = (true, now);
        if self.is_ready(side.opponent()) {
            self.state.stage = Stage::Playing;
            self.begin_turn(now);
        }
        Ok(())
    }

    /// Seconds from a player's Ready to the other's.
    pub fn kept_waiting(&self, side: Side) -> i64 {
        self.last_moved().0 - self.state.active[side].0
    }

    /// Ends a game that nobody need come to any more.
    pub fn cancel(&mut self) -> Result<(), Denied> {
        self.is_called().then(|| self.end(Ending::Cancelled)).ok_or(Denied::Impossible)
    }

    /// Takes out a player who has not asked to go, and who therefore loses no rating.
    pub fn remove(&mut self, side: Side, now: Uptime) -> Result<(), Denied> {
        match self.turn() {
            Some(_) => self.finish(Ending::Removed(side), side.opponent(), now),
            None => self.leave(side, now)?,
        }
        Ok(())
    }
}
