//! Changes that may not have reached their message, so that a crash or an outage leaves no stale board.

use sqlx::SqliteConnection;

use super::{GameId, Record, Result, Store, Timestamp};

/// Seconds that the click itself has to show a change, and the first pause between later attempts.
const GRACE: i64 = 5;
/// With doubling pauses this goes on for about ten minutes; after that the next click mends the board.
const MOST_ATTEMPTS: u32 = 8;

pub(super) async fn note(db: &mut SqliteConnection, record: &Record, now: Timestamp) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO unshown (game, revision, due, attempts) VALUES (?, ?, ?, 0)";
    sqlx::query(sql).bind(record.id).bind(record.revision).bind(now + GRACE).execute(db).await?;
    Ok(())
}

impl Store {
    /// Notes that each game's message shows at least the given revision.
    pub async fn mark_shown(&self, shown: impl Iterator<Item = (GameId, u32)>) -> Result<()> {
        let shown: Vec<(u64, u32)> =
            shown.map(|(game, revision)| (game.into(), revision)).collect();
        let sql = "DELETE FROM unshown WHERE game IN (
            SELECT u.game FROM json_each(?) j JOIN unshown u ON u.game = j.value ->> 0 AND u.revision <= j.value ->> 1)";
        self.execute(sqlx::query(sql).bind(serde_json::json!(shown).to_string())).await
    }

    /// Games whose message is due another attempt, which is counted against them at once.
    pub async fn take_unshown(&self, now: Timestamp, most: u32) -> Result<Vec<GameId>> {
        let any =
            sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM unshown WHERE due <= ?)").bind(now);
        if !any.fetch_one(&self.readers).await? {
            return Ok(Vec::new());
        }
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let sql = "UPDATE unshown SET attempts = attempts + 1, due = ?1 + (?2 << attempts)
                        WHERE game IN (SELECT game FROM unshown WHERE due <= ?1 ORDER BY due LIMIT ?3) RETURNING game";
                    let due = sqlx::query_scalar(sql).bind(now).bind(GRACE).bind(most).fetch_all(&mut *db).await?;
                    sqlx::query("DELETE FROM unshown WHERE attempts >= ?").bind(MOST_ATTEMPTS).execute(db).await?;
                    Ok(due)
                })
            })
            .await
    }
}
