//! The `board` column, which names one table of a server. Its forms are released.

use crate::club::organiser::{FIRST_SEASON, Period};
use crate::club::{Day, Leaderboard, Ranking};
use crate::rules::Family;

fn name(family: Family, ranking: Ranking) -> String {
    match (family, ranking) {
        (Family::Kalah, _) | (_, Ranking::PuzzleStreak) => ranking.name().to_owned(),
        _ => format!("{}:{}", family.name(), ranking.name()),
    }
}

pub fn current(Leaderboard { family, ranking }: Leaderboard, period: Period) -> String {
    match period.since(ranking) {
        Some(day) => dated(family, ranking, day),
        None => ratings(family, period.season),
    }
}

pub fn dated(family: Family, ranking: Ranking, since: Day) -> String {
    format!("{}:{}", name(family, ranking), since.0)
}

pub fn ratings(family: Family, season: u32) -> String {
    let name = name(family, Ranking::Rating);
    if season == FIRST_SEASON { name } else { format!("{name}:{season}") }
}
