//! What a match counts for: the daily limit, ratings and each player's record.

use super::snapshot::Stakes;
use super::state::Match;
use crate::club::ids::{GuildId, UserId};
use crate::club::level::Level;
use crate::club::outcome::Tally;
use crate::club::player::Player;
use crate::club::rating::{self, FIRST_RATING, Rating, RatingChange};
use crate::club::time::Timestamp;
use crate::rules::{BySide, Side};

/// How many rated games one pair may begin in a server within a day, so that rating cannot be farmed.
pub const RATED_GAMES_A_DAY: u32 = 5;

/// The rated games of the last day that count towards a pair's limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RatedLately {
    pub together: u32,
    /// One's games against forgotten people, from before the other's first known game. Nothing is
    /// kept that could tell whether the other is that person, back again.
    pub with_forgotten: u32,
}

impl RatedLately {
    /// Why the pair's next game cannot be rated, if it cannot.
    pub fn limit(self) -> Option<Stakes> {
        if self.together >= RATED_GAMES_A_DAY {
            return Some(Stakes::DailyLimit);
        }
        (self.together + self.with_forgotten >= RATED_GAMES_A_DAY)
            .then_some(Stakes::LimitWithForgotten)
    }
}

/// What a finished match adds to one person's records.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerResult {
    pub player: Player,
    pub opponent: Option<UserId>,
    pub tally: Tally,
    /// Games against the bot or a guest stay out of a person's totals.
    pub against_people: bool,
    pub beaten_level: Option<Level>,
    /// The new rating, and the server that keeps it.
    pub rating: Option<(GuildId, Rating)>,
}

impl Match {
    /// The server and the two people whose ratings are at stake.
    pub fn rated_pair(&self) -> Option<(GuildId, BySide<UserId>)> {
        let guild = self.state.guild.filter(|_| self.is_rated())?;
        let (south, north) = (self.seat(Side::South).user()?, self.seat(Side::North).user()?);
        Some((guild, BySide { south, north }))
    }

    /// Whether a player must agree before a game that they accepted as rated begins unrated.
    pub fn asks_about_stakes(&self) -> bool {
        self.tournament().is_none()
    }

    /// Leaves a match that nobody has moved in unrated, if the pair have met a limit.
    pub fn apply_limit(&mut self, limit: Option<Stakes>) {
        let is_fresh = !self.is_over() && self.record().moves().next().is_none();
        if let Some(limit) = limit.filter(|_| is_fresh && self.is_rated()) {
            self.state.stakes = limit;
        }
    }

    /// Leaves a match unrated however far it has gone, unless it is settled or will not count.
    pub fn apply_bar(&mut self) {
        if self.is_rated() && self.outcome().is_some() && self.state.finished_at.is_none() {
            self.state.stakes = Stakes::Barred;
        }
    }

    /// Dates a match that is over and rates it, once. One that does not count gives no results.
    pub fn settle(&mut self, before: BySide<Option<Rating>>, now: Timestamp) -> Vec<PlayerResult> {
        if !self.is_over() || self.state.finished_at.is_some() {
            return Vec::new();
        }
        self.state.finished_at = Some(now);
        let Some(outcome) = self.outcome() else { return Vec::new() };
        let rated = self.rated_pair().map(|(guild, _)| (guild, rating::rate(before, outcome, now)));
        self.state.ratings = rated.map(|(_, after)| {
            BySide::from_fn(|side| RatingChange {
                before: before[side].map_or(FIRST_RATING, |rating| rating.score),
                after: after[side].score,
            })
        });
        let result = |side: Side| {
            let (opponent, tally) = (self.seat(side.opponent()), outcome.tally(side));
            Some(PlayerResult {
                player: self.seat(side).player()?.clone(),
                opponent: opponent.user(),
                tally,
                against_people: !self.is_solo(),
                beaten_level: opponent
                    .bot()
                    .filter(|_| tally.wins > 0 && self.stakes() == Stakes::Bot),
                rating: rated.map(|(guild, after)| (guild, after[side])),
            })
        };
        Side::BOTH.into_iter().filter_map(result).collect()
    }
}
