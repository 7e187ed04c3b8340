//! The record of when the bot was last up, from which its downtime is worked out.

use super::database::Store;
use super::error::Result;
use crate::club::{Timestamp, Uptime};

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct StoredUptime {
    pub last_seen: Timestamp,
    /// Every second that the bot has ever been down, and every step of the system clock.
    pub downtime: i64,
}

impl StoredUptime {
    pub fn uptime(self) -> Uptime {
        Uptime((self.last_seen - self.downtime).0)
    }
}

impl Store {
    pub async fn stored_uptime(&self) -> Result<Option<StoredUptime>> {
        let query = sqlx::query_as("SELECT last_seen, downtime FROM pulse");
        Ok(query.fetch_optional(&self.readers).await?)
    }

    /// Stores the uptime as of `now`. If another process has written since `last`, the later of
    /// the two uptimes stands, so that both go by one clock.
    pub async fn save_uptime(
        &self,
        now: Timestamp,
        uptime: Uptime,
        last: StoredUptime,
    ) -> Result<StoredUptime> {
        let sql =
            "INSERT INTO pulse VALUES (1, ?1, ?1 - ?2) ON CONFLICT DO UPDATE SET last_seen = ?1,
                downtime = ?1 - iif(last_seen - downtime = ?3, ?2, max(last_seen - downtime, ?2))
            RETURNING last_seen, downtime";
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let query = sqlx::query_as(sql).bind(now).bind(uptime).bind(last.uptime());
                    let rows: Vec<StoredUptime> = query.fetch_all(db).await?;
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
