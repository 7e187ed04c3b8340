//! A server's seasons, and the tables that are current at a moment.

use crate::club::ranking::Ranking;
use crate::club::time::{Day, Timestamp};

pub const FIRST_SEASON: u32 = 1;

/// A stretch of a server's ratings. Everyone begins each one as a newcomer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub number: u32,
    /// Nobody began the first.
    pub began: Option<Timestamp>,
    pub closed: Option<Timestamp>,
}

/// Where a moment falls in one server's calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub season: u32,
    /// In the server's time zone.
    pub day: Day,
    /// In UTC, since the whole world has one daily puzzle.
    pub puzzle_day: Day,
}

impl Period {
    /// The first day of a table. That of ratings goes by the season instead.
    pub fn since(self, ranking: Ranking) -> Option<Day> {
        ranking.since(if ranking == Ranking::PuzzleStreak { self.puzzle_day } else { self.day })
    }
}
