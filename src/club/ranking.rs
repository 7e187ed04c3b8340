//! The leaderboards that every server has.

use super::time::Day;
use crate::rules::Family;

/// One table of a server. Puzzle streaks are the same table in every family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub family: Family,
    pub ranking: Ranking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Rating,
    Week,
    Month,
    PuzzleStreak,
}

impl Ranking {
    pub const ALL: [Ranking; 4] =
        [Ranking::Rating, Ranking::Week, Ranking::Month, Ranking::PuzzleStreak];

    pub const fn name(self) -> &'static str {
        match self {
            Ranking::Rating => "rating",
            Ranking::Week => "week",
            Ranking::Month => "month",
            Ranking::PuzzleStreak => "streak",
        }
    }

    pub fn from_name(name: &str) -> Option<Ranking> {
        Ranking::ALL.into_iter().find(|ranking| ranking.name() == name)
    }

    /// The first day of the table that is current on `day`. Ratings go by seasons instead.
    pub fn since(self, day: Day) -> Option<Day> {
        match self {
            Ranking::Rating => None,
            Ranking::Week => Some(day.monday()),
            Ranking::Month => Some(day.first_of_month()),
            Ranking::PuzzleStreak => Some(day),
        }
    }
}
