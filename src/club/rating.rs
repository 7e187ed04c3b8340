//! Glicko-2, with each game a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::outcome::Outcome;
use super::time::{DAY, Timestamp};
use crate::rules::{BySide, Side};

pub const FIRST_RATING: f64 = Glicko2Rating::new().rating;
const SETTLED_DEVIATION: f64 = 110.0;
/// Each such stretch without a game makes a rating less certain.
const IDLE_PERIOD: i64 = 7 * DAY;
const MOST_IDLE_PERIODS: i64 = 520;
/// After this many games, more hardly make a rating more certain.
const GAMES_TO_CERTAINTY: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub score: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub played_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

impl Rating {
    /// Takes a game's change back out, leaving every other game's as it was. The rating keeps no
    /// more certainty than the games that are left could have given it.
    pub fn without(self, RatingChange { before, after }: RatingChange, games_left: u32) -> Rating {
        // The last game is undone without a rounding error, so that equal ratings are equal again.
        let score = if self.score == after { before } else { self.score - (after - before) };
        Rating { score, deviation: self.deviation.max(least_deviation(games_left)), ..self }
    }
}

/// No games tell more than those against an equal whose rating is certain.
fn least_deviation(games: u32) -> f64 {
    let (equal, config) =
        (Glicko2Rating { deviation: 0.0, ..Glicko2Rating::new() }, Glicko2Config::new());
    let play = |rating, _| glicko2(&rating, &equal, &Outcomes::DRAW, &config).0;
    match games {
        ..GAMES_TO_CERTAINTY => (0..games).fold(Glicko2Rating::new(), play).deviation,
        _ => 0.0,
    }
}

pub fn is_provisional(deviation: f64) -> bool {
    deviation > SETTLED_DEVIATION
}

fn as_of(rating: Option<Rating>, now: Timestamp) -> Glicko2Rating {
    let Some(Rating { score, deviation, volatility, played_at }) = rating else {
        return Glicko2Rating::new();
    };
    let idle_periods = ((now - played_at.0).0 / IDLE_PERIOD).min(MOST_IDLE_PERIODS);
    let last = Glicko2Rating { rating: score, deviation, volatility };
    (0..idle_periods).fold(last, |rating, _| decay_deviation(&rating))
}

/// The ratings after a game. A newcomer has none before it.
pub(super) fn rate(
    before: BySide<Option<Rating>>,
    outcome: Outcome,
    now: Timestamp,
) -> BySide<Rating> {
    let for_south = match outcome {
        Outcome::Won(Side::South) => Outcomes::WIN,
        Outcome::Won(Side::North) => Outcomes::LOSS,
        Outcome::Draw => Outcomes::DRAW,
    };
    let [south, north] = Side::BOTH.map(|side| as_of(before[side], now));
    let (south, north) = glicko2(&south, &north, &for_south, &Glicko2Config::new());
    let dated = |Glicko2Rating { rating, deviation, volatility }| Rating {
        score: rating,
        deviation,
        volatility,
        played_at: now,
    };
    BySide { south: dated(south), north: dated(north) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_that_rests_on_few_games_after_a_refund_is_provisional_again() {
        let settled =
            Rating { score: 1700.0, deviation: 80.0, volatility: 0.06, played_at: Timestamp(0) };
        let change = RatingChange { before: 1600.0, after: 1630.0 };
        assert_eq!(settled.without(change, 40), Rating { score: 1670.0, ..settled });
        assert_eq!(settled.without(change, 4000), Rating { score: 1670.0, ..settled });
        assert!(is_provisional(settled.without(change, 8).deviation));
    }

    #[test]
    fn a_rating_moves_further_after_a_long_absence() {
        let settled =
            Rating { score: 1500.0, deviation: 60.0, volatility: 0.06, played_at: Timestamp(0) };
        let gain = |days: i64| {
            let before = BySide { south: Some(settled), north: Some(settled) };
            rate(before, Outcome::Won(Side::South), Timestamp(days * DAY)).south.score - 1500.0
        };
        assert!(gain(0) > 0.0 && gain(6) == gain(0) && gain(365) > 2.0 * gain(0));
    }
}
