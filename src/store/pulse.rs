//! The record of when the bot was last up, from which its downtime is worked out.

use super::{Result, Store, Timestamp};

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Pulse {
    pub last_seen: Timestamp,
    /// Every second that the bot has ever been down.
    pub downtime: i64,
}

impl Store {
    /// Notes that the bot is up `now`. With `down_since`, the time since then is downtime, and so
    /// is the time since the last pulse of any process if that is longer ago.
    pub async fn pulse(&self, now: Timestamp, down_since: Option<Timestamp>) -> Result<Pulse> {
        let sql = "INSERT INTO pulse VALUES (1, ?1, 0) ON CONFLICT DO UPDATE
            SET downtime = downtime + coalesce(max(0, ?1 - min(?2, last_seen)), 0), last_seen = ?1
            RETURNING last_seen, downtime";
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let rows: Vec<Pulse> =
                        sqlx::query_as(sql).bind(now).bind(down_since).fetch_all(db).await?;
                    Ok(rows.first().copied().ok_or(sqlx::Error::RowNotFound)?)
                })
            })
            .await
    }

    /// Reads and writes, to show that both work.
    pub async fn probe(&self) -> Result<()> {
        sqlx::query("SELECT id FROM games LIMIT 1").execute(&self.readers).await?;
        // SQLite skips a write that changes no byte, so the row changes and changes back.
        let sql =
            "UPDATE pulse SET downtime = downtime + 1; UPDATE pulse SET downtime = downtime - 1";
        self.execute(sqlx::query(sql)).await
    }
}
