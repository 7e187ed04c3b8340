//! Removing a person from every table.

use super::database::Store;
use super::error::Result;
use super::{game_writes, games, organiser, tournaments};
use crate::club::{Moment, Timestamp, Uptime, UserId};

const ERASE: [&str; 13] = [
    "UPDATE tournaments SET revision = revision + 1, show_at = 0, attempts = 0
        WHERE NOT closed AND (host = ?1 OR id IN (SELECT tournament FROM entrants WHERE player = ?1))",
    "UPDATE tournaments SET host = NULL, host_name = NULL, host_username = NULL WHERE host = ?",
    "UPDATE entrants SET player = NULL, name = NULL, username = NULL WHERE player = ?",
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
    /// Takes the person out of their tournaments and games first. Opponents keep their games and
    /// results, against nobody. What the rows leave behind in the files is for [`Store::wipe`].
    pub async fn forget(&self, user: UserId, now: Timestamp, uptime: Uptime) -> Result<()> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    tournaments::leave_all(db, user, Moment { now, uptime }).await?;
                    for mut game in games::open_to(db, user).await? {
                        if game.side_of(user).is_some_and(|side| game.leave(side, uptime).is_ok()) {
                            game_writes::write(db, &mut game, now, Some(uptime)).await?;
                        }
                    }
                    organiser::erase(db, user).await?;
                    for sql in ERASE {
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
