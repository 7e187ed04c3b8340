//! Removing what has served its purpose.

use super::analyses::ANALYSES_LAST;
use super::database::Store;
use super::error::Result;
use crate::club::{HOUR, Timestamp};

/// Rows of each kind at a time, so that no move waits long behind them.
const BATCH: u64 = 500;
/// Until then a click on a challenge's outdated message still says what became of it.
const CHALLENGES_KEPT: i64 = HOUR;

const STANDINGS: &str = "DELETE FROM standings WHERE (player, guild, board) IN
    (SELECT player, guild, board FROM standings WHERE expires_at < ? LIMIT ?)";
const KEYS: &str =
    "UPDATE games SET edit_key = NULL, edit_until = NULL, spare_key = NULL, spare_until = NULL
    WHERE id IN (SELECT id FROM games WHERE edit_until < ? LIMIT ?)";
const CHALLENGES: &str = "DELETE FROM games WHERE id IN (SELECT id FROM games
    WHERE ending IN ('declined', 'withdrawn', 'expired', 'cancelled') AND finished_at < ?
        AND id NOT IN (SELECT game FROM unshown) LIMIT ?)";
const PRIVATE_BOARDS: &str = "DELETE FROM private_boards WHERE (game, side) IN
    (SELECT game, side FROM private_boards WHERE edit_until < ? LIMIT ?)";
const ANALYSES: &str =
    "DELETE FROM analyses WHERE id IN (SELECT id FROM analyses WHERE used_at < ? LIMIT ?)";

impl Store {
    /// Removes past leaderboards, expired edit keys, challenges that came to nothing and unused
    /// analysis boards. Returns whether more may be left.
    pub async fn prune(&self, now: Timestamp) -> Result<bool> {
        let kinds = [
            (STANDINGS, now),
            (KEYS, now),
            (CHALLENGES, now - CHALLENGES_KEPT),
            (PRIVATE_BOARDS, now),
            (ANALYSES, now - ANALYSES_LAST),
        ];
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let mut more = false;
                    for (sql, before) in kinds {
                        let query = sqlx::query(sql).bind(before).bind(BATCH.cast_signed());
                        more |= query.execute(&mut *db).await?.rows_affected() == BATCH;
                    }
                    Ok(more)
                })
            })
            .await
    }
}
