//! Moving a tournament on: the next pairings, the next games, and its end.

use super::state::{Finish, Format, Pairing, Phase, Tournament, Verdict};
use super::{arena, knockout, swiss};
use crate::club::ids::GameId;
use crate::club::matches::{Match, Terms, TournamentGame, Venue};
use crate::club::player::{Preferences, Seat};
use crate::club::time::Uptime;
use crate::rules::{BySide, Game, Side};

impl Tournament {
    /// Does all that the results so far allow, and gives the games that are to be called. A second
    /// call does nothing, so no round is paired twice.
    pub fn advance(&mut self, now: Uptime, mut new_id: impl FnMut() -> GameId) -> Vec<Match> {
        let mut called = Vec::new();
        while self.phase == Phase::Running {
            for at in 0..self.pairings.len() {
                if self.pairings[at].verdict.is_none() && self.pairings[at].game_in_hand().is_none()
                {
                    called.extend(self.next_game(at, now, &mut new_id));
                }
            }
            match self.next_pairings() {
                Ok(next) if next.is_empty() => break,
                Ok(next) => self.state.pairings.extend(next),
                Err(finish) => self.state.phase = Phase::Over(finish),
            }
        }
        called
    }

    /// Empty while there is nothing to do but wait.
    fn next_pairings(&self) -> Result<Vec<Pairing>, Finish> {
        let played = || self.pairings_of_round(self.round()).filter(|it| !it.games.is_empty());
        let (round, seats) = match self.plan.format {
            Format::Arena => (0, arena::pair(self)),
            _ if self.pairings.iter().any(|it| it.verdict.is_none()) => return Ok(Vec::new()),
            _ if played().count() > 0 && played().all(|it| it.verdict == Some(Verdict::Unseen)) => {
                return Err(Finish::OutOfReach);
            }
            _ if Some(self.round()) >= self.plan.rounds => return Err(Finish::Completed),
            Format::Knockout => (self.round() + 1, knockout::pair(self)),
            Format::Swiss => (self.round() + 1, swiss::pair(self).ok_or(Finish::NoPairingLeft)?),
        };
        Ok(seats
            .into_iter()
            .map(|players| Pairing { round, players, ..Pairing::default() })
            .collect())
    }

    /// The pairing's next game or, if a seat is empty, its verdict.
    fn next_game(
        &mut self,
        at: usize,
        now: Uptime,
        new_id: impl FnOnce() -> GameId,
    ) -> Option<Match> {
        let pairing = &self.pairings[at];
        let players = BySide::from_fn(|side| {
            self.entrants[pairing.players[side].filter(|&it| self.is_in(it))?].player.clone()
        });
        let BySide { south: Some(south), north: Some(north) } = players else {
            self.forfeit(at, BySide::from_fn(|side| players[side].is_none()));
            return None;
        };
        let first = if pairing.scored == 0 { Side::South } else { Side::North };
        // Both games of a pairing draw the same start.
        let chance = || fastrand::Rng::with_seed(u64::from(self.seed) << 32 | at as u64).u64(..);
        let terms = Terms {
            south: (south, Preferences::default()),
            north: Seat::Person(north, Preferences::default()),
            opening: Game::draw(self.plan.rules, first, chance),
            clock: self.plan.clock,
            wants_rated: self.plan.wants_rated,
        };
        let place = TournamentGame {
            tournament: self.id,
            round: Some(pairing.round).filter(|&round| round > 0),
            number: pairing.scored + 1,
            of: self.plan.games,
        };
        let venue = Venue { guild: Some(self.guild), is_ranked: true, locale: self.locale };
        let game = Match::call(new_id(), terms, venue, place, now);
        self.state.pairings[at].games.push(game.id());
        Some(game)
    }
}
