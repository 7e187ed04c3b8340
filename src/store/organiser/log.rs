//! Each server's log of who did what.

use sqlx::SqliteConnection;

use crate::club::organiser::Deed;
use crate::club::{GuildId, Timestamp, UserId};
use crate::store::error::Result;

/// Call it in the transaction that does the deed, so that neither is kept without the other.
pub(in crate::store) async fn append(
    db: &mut SqliteConnection,
    guild: GuildId,
    actor: UserId,
    deed: Deed,
    now: Timestamp,
) -> Result<()> {
    let (word, member, opponent, number) = match deed {
        Deed::ChangedSettings => ("changed-settings", None, None, None),
        Deed::VoidedGame { member, opponent } => ("voided-game", member, opponent, None),
        Deed::VoidedGames { member, count } => ("voided-games", member, None, Some(count)),
        Deed::Barred(member) => ("barred", member, None, None),
        Deed::Unbarred(member) => ("unbarred", member, None, None),
        Deed::ClosedSeason(season) => ("closed-season", None, None, Some(season)),
    };
    let sql = "INSERT INTO deeds (guild, done_at, actor, deed, member, opponent, number)
        VALUES (?, ?, ?, ?, ?, ?, ?)";
    let query = sqlx::query(sql).bind(guild).bind(now).bind(actor).bind(word);
    query.bind(member).bind(opponent).bind(number).execute(db).await?;
    Ok(())
}
