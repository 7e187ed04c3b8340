//! Seasons. Closing one writes a single row: its tables stay as they are, and the next has its own.

use sqlx::SqliteConnection;

use super::log::{self, Act};
use crate::club::organiser::{Deed, FIRST_SEASON, Period, Season};
use crate::club::{GuildId, Timestamp};
use crate::store::database::Store;
use crate::store::error::Result;
use crate::store::servers;

/// The number of the season that is running.
pub async fn running(db: &mut SqliteConnection, guild: GuildId) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT max(number) FROM seasons WHERE guild = ?").bind(guild);
    let closed: Option<u32> = query.fetch_one(db).await?;
    Ok(closed.map_or(FIRST_SEASON, |last| last + 1))
}

pub async fn period(db: &mut SqliteConnection, guild: GuildId, now: Timestamp) -> Result<Period> {
    let day = servers::settings(db, guild).await?.zone.day(now);
    Ok(Period { season: running(db, guild).await?, day, puzzle_day: now.day() })
}

impl Store {
    pub async fn period(&self, guild: GuildId, now: Timestamp) -> Result<Period> {
        period(&mut *self.readers.acquire().await?, guild, now).await
    }

    /// A season that is closed or running.
    pub async fn season(&self, guild: GuildId, number: u32) -> Result<Option<Season>> {
        let sql = "SELECT (SELECT closed_at FROM seasons WHERE guild = ?1 AND number = ?2 - 1),
            (SELECT closed_at FROM seasons WHERE guild = ?1 AND number = ?2)";
        let query = sqlx::query_as(sql).bind(guild).bind(number);
        let (began, closed): (Option<_>, _) = query.fetch_one(&self.readers).await?;
        Ok((number == FIRST_SEASON || began.is_some()).then_some(Season { number, began, closed }))
    }

    /// Closes the season if it is the one that is running, and says whether it was.
    pub async fn close_season(&self, act: Act, number: u32) -> Result<bool> {
        let Act { guild, actor, now } = act;
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    if running(db, guild).await? != number {
                        return Ok(false);
                    }
                    let sql = "INSERT INTO seasons (guild, number, closed_at) VALUES (?, ?, ?)";
                    sqlx::query(sql).bind(guild).bind(number).bind(now).execute(&mut *db).await?;
                    log::append(db, guild, actor, Deed::ClosedSeason(number), now).await?;
                    Ok(true)
                })
            })
            .await
    }
}
