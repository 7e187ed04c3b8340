//! Which tournaments need attention, and how far their messages have got.

use super::database::Store;
use super::error::Result;
use crate::club::{MessageId, Moment, TournamentId, Uptime};

/// Seconds. The pauses between attempts at a message grow by this much, up to a minute.
const PAUSE: i64 = 5;
/// About two hours' worth, after which a tournament that is over is left as it is.
const MOST_ATTEMPTS: u32 = 120;

impl Store {
    /// Those whose time has come, or whose message is due an attempt.
    pub async fn tournaments_to_wake(
        &self,
        Moment { now, uptime }: Moment,
    ) -> Result<Vec<TournamentId>> {
        let sql = "SELECT id FROM tournaments WHERE NOT closed
            AND (show_at <= ?2 OR phase = 'open' AND open_until <= ?1 OR phase = 'running' AND ends_at <= ?2)";
        Ok(sqlx::query_scalar(sql).bind(now).bind(uptime).fetch_all(&self.readers).await?)
    }

    pub async fn set_tournament_message(&self, id: TournamentId, message: MessageId) -> Result<()> {
        let query = sqlx::query("UPDATE tournaments SET message = ? WHERE id = ?");
        self.execute(query.bind(message).bind(id)).await
    }

    pub async fn mark_announced(&self, id: TournamentId) -> Result<()> {
        self.execute(sqlx::query("UPDATE tournaments SET announced = 1 WHERE id = ?").bind(id))
            .await
    }

    /// Notes that all of a revision has been shown. Any later one is shown at `next`.
    pub async fn mark_tournament_shown(
        &self,
        id: TournamentId,
        revision: u32,
        next: Uptime,
    ) -> Result<()> {
        let sql = "UPDATE tournaments SET attempts = 0, show_at = iif(revision = ?2, NULL, ?3),
            closed = revision = ?2 AND phase NOT IN ('open', 'running') WHERE id = ?1";
        self.execute(sqlx::query(sql).bind(id).bind(revision).bind(next)).await
    }

    pub async fn postpone_tournament(&self, id: TournamentId, now: Uptime) -> Result<()> {
        let sql = "UPDATE tournaments SET attempts = attempts + 1, show_at = ? + min(60, (attempts + 1) * ?),
            closed = attempts >= ? AND phase NOT IN ('open', 'running') WHERE id = ?";
        self.execute(sqlx::query(sql).bind(now).bind(PAUSE).bind(MOST_ATTEMPTS).bind(id)).await
    }
}
