//! Barring a member from a server's ratings. Their rows stay in its tables, unseen.

use sqlx::SqliteConnection;

use super::log::{self, Act};
use super::seasons;
use crate::club::organiser::Deed;
use crate::club::{GuildId, UserId};
use crate::rules::BySide;
use crate::store::database::Store;
use crate::store::error::Result;

pub async fn either_is_barred(
    db: &mut SqliteConnection,
    guild: GuildId,
    pair: BySide<UserId>,
) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM bars WHERE player IN (?, ?) AND guild = ?)";
    Ok(sqlx::query_scalar(sql).bind(pair.south).bind(pair.north).bind(guild).fetch_one(db).await?)
}

impl Store {
    pub async fn is_barred(&self, guild: GuildId, user: UserId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM bars WHERE player = ? AND guild = ?)";
        Ok(sqlx::query_scalar(sql).bind(user).bind(guild).fetch_one(&self.readers).await?)
    }

    /// Asking for what is already so changes and logs nothing. A closed season stays as it ended.
    pub async fn set_barred(&self, act: Act, member: UserId, barred: bool) -> Result<()> {
        let Act { guild, actor, now } = act;
        let (sql, deed) = if barred {
            ("INSERT OR IGNORE INTO bars (player, guild) VALUES (?, ?)", Deed::Barred(Some(member)))
        } else {
            ("DELETE FROM bars WHERE player = ? AND guild = ?", Deed::Unbarred(Some(member)))
        };
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let changed =
                        sqlx::query(sql).bind(member).bind(guild).execute(&mut *db).await?;
                    if changed.rows_affected() == 0 {
                        return Ok(());
                    }
                    let season = seasons::running(db, guild).await?;
                    let sql = "UPDATE standings SET barred = ?
                        WHERE player = ? AND guild = ? AND (deviation IS NULL OR season = ?)";
                    let query = sqlx::query(sql).bind(barred).bind(member).bind(guild);
                    query.bind(season).execute(&mut *db).await?;
                    log::append(db, guild, actor, deed, now).await
                })
            })
            .await
    }
}
