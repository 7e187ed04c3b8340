//! Each server's log of who did what.

use sqlx::SqliteConnection;

use crate::club::organiser::Deed;
use crate::club::{GuildId, Timestamp, UserId};
use crate::store::database::Store;
use crate::store::error::{Result, invalid};

/// Who is acting, where and when.
#[derive(Clone, Copy, Debug)]
pub struct Act {
    pub guild: GuildId,
    pub actor: UserId,
    pub now: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub done_at: Timestamp,
    /// `None` once they have been forgotten.
    pub actor: Option<UserId>,
    pub deed: Deed,
}

#[derive(sqlx::FromRow)]
struct Row {
    done_at: Timestamp,
    actor: Option<UserId>,
    deed: String,
    member: Option<UserId>,
    opponent: Option<UserId>,
    number: Option<u32>,
}

impl Row {
    fn into_entry(self) -> Result<LogEntry> {
        let Row { done_at, actor, deed, member, opponent, number } = self;
        let deed = match (deed.as_str(), number) {
            ("changed-settings", _) => Deed::ChangedSettings,
            ("voided-game", _) => Deed::VoidedGame { member, opponent },
            ("voided-games", Some(count)) => Deed::VoidedGames { member, count },
            ("barred", _) => Deed::Barred(member),
            ("unbarred", _) => Deed::Unbarred(member),
            ("closed-season", Some(season)) => Deed::ClosedSeason(season),
            _ => return Err(invalid(format_args!("the deed {deed}"))),
        };
        Ok(LogEntry { done_at, actor, deed })
    }
}

impl Store {
    /// Newest first: all of a server's log, or what was done to one member and their games.
    pub async fn deeds(
        &self,
        guild: GuildId,
        member: Option<UserId>,
        skip: u32,
        most: u32,
    ) -> Result<Vec<LogEntry>> {
        let sql = match member {
            None => "SELECT * FROM deeds WHERE guild = ?1 ORDER BY id DESC LIMIT ?3 OFFSET ?4",
            Some(_) => {
                "SELECT * FROM deeds WHERE guild = ?1 AND (member = ?2 OR opponent = ?2)
                    ORDER BY id DESC LIMIT ?3 OFFSET ?4"
            }
        };
        let query = sqlx::query_as(sql).bind(guild).bind(member).bind(most).bind(skip);
        query.fetch_all(&self.readers).await?.into_iter().map(Row::into_entry).collect()
    }
}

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

/// Counts more games in the actor's last voiding of all a member's, which takes several transactions.
pub(super) async fn add_voided(
    db: &mut SqliteConnection,
    Act { guild, actor, now }: Act,
    member: UserId,
    count: u32,
) -> Result<()> {
    let sql = "UPDATE deeds SET number = number + ? WHERE id = (SELECT max(id) FROM deeds
        WHERE member = ? AND guild = ? AND actor = ? AND done_at = ? AND deed = 'voided-games')";
    let query = sqlx::query(sql).bind(count).bind(member).bind(guild).bind(actor).bind(now);
    query.execute(db).await?;
    Ok(())
}
