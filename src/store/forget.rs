//! Removing a person from every table.

use super::database::Store;
use super::error::{Result, StoreError};
use super::organiser;
use crate::club::UserId;

const ERASE: [&str; 10] = [
    "DELETE FROM private_boards WHERE EXISTS (SELECT 1 FROM games WHERE id = game AND ? IN (south, north))",
    "UPDATE games SET south = NULL, south_name = NULL, south_username = NULL, edit_key = NULL, edit_until = NULL,
        spare_key = NULL, spare_until = NULL, revision = revision + 1 WHERE south = ?",
    "UPDATE games SET north = NULL, north_name = NULL, north_username = NULL, edit_key = NULL, edit_until = NULL,
        spare_key = NULL, spare_until = NULL, revision = revision + 1 WHERE north = ?",
    "UPDATE results SET opponent = NULL WHERE opponent = ?",
    "DELETE FROM results WHERE player = ?",
    "DELETE FROM standings WHERE player = ?",
    "DELETE FROM records WHERE player = ?",
    "DELETE FROM attempts WHERE player = ?",
    "DELETE FROM analyses WHERE player = ?",
    "DELETE FROM players WHERE id = ?",
];

impl Store {
    /// Opponents keep their games and results, against nobody. The person's games must have been
    /// ended first; if one has been opened since, nothing is removed and the error is a conflict.
    /// What the rows leave behind in the files is for [`Store::wipe`].
    pub async fn forget(&self, user: UserId) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE (south = ?1 OR north = ?1) AND stage != 'over')";
                    if sqlx::query_scalar(sql).bind(user).fetch_one(&mut *db).await? {
                        return Err(StoreError::Conflict);
                    }
                    for sql in organiser::ERASE.into_iter().chain(ERASE) {
                        sqlx::query(sql).bind(user).execute(&mut *db).await?;
                    }
                    // Even with no row left, one that was pruned may have left bytes behind.
                    sqlx::query("INSERT INTO unwiped DEFAULT VALUES").execute(db).await?;
                    Ok(())
                })
            })
            .await
    }
}
