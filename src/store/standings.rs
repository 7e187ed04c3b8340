//! A server's leaderboards. Each is kept up to date as games end, so reading one is an index walk.

use sqlx::SqliteConnection;

use super::database::Store;
use super::error::Result;
use crate::club::{
    self, DAY, Day, GuildId, Leaderboard, Player, Ranking, Rating, Tally, Timestamp, UserId,
};
use crate::rules::Family;

/// The `board` column, less the day on which the table began.
fn name(family: Family, ranking: Ranking) -> String {
    match (family, ranking) {
        (Family::Kalah, _) | (_, Ranking::PuzzleStreak) => ranking.name().to_owned(),
        _ => format!("{}:{}", family.name(), ranking.name()),
    }
}

/// The `board` column for the table that is current on `day`.
fn key(family: Family, ranking: Ranking, day: Day) -> String {
    let since = ranking.since(day).map(|since| format!(":{}", since.0));
    name(family, ranking) + &since.unwrap_or_default()
}

/// The columns of a `Standing`, from the table under the name `s`.
macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT s.*, EXISTS (SELECT 1 FROM standings o WHERE o.guild = s.guild AND o.board = s.board
                AND o.name = s.name COLLATE NOCASE AND o.player != s.player) AS has_namesake FROM ",
            $rest
        )
    };
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Standing {
    /// From 1. Equal scores share a rank.
    #[sqlx(skip)]
    pub rank: u32,
    pub player: UserId,
    pub name: String,
    /// Not known of everyone who was last ranked before format 4.
    pub username: Option<String>,
    /// Whether somebody else has this name in the same table, on any page.
    pub has_namesake: bool,
    /// The rating, the points, or the days of the streak.
    pub score: f64,
    #[sqlx(flatten)]
    pub tally: Tally,
    deviation: Option<f64>,
}

impl Standing {
    pub fn is_provisional(&self) -> bool {
        self.deviation.is_some_and(club::is_provisional)
    }
}

impl Store {
    pub async fn standings(
        &self,
        guild: GuildId,
        Leaderboard { family, ranking }: Leaderboard,
        today: Day,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Standing>> {
        // The skipped rows are walked in the index alone.
        let sql = select!("(SELECT player FROM standings WHERE guild = ?1 AND board = ?2 ORDER BY score DESC, player LIMIT ?3 OFFSET ?4) page
                CROSS JOIN standings s ON s.player = page.player AND s.guild = ?1 AND s.board = ?2
            ORDER BY s.score DESC, s.player");
        let key = key(family, ranking, today);
        let mut page: Vec<Standing> = sqlx::query_as(sql)
            .bind(guild)
            .bind(&key)
            .bind(most)
            .bind(skip)
            .fetch_all(&self.readers)
            .await?;
        let mut above = None;
        for (place, standing) in (skip + 1..).zip(&mut page) {
            standing.rank = match above {
                None => place - self.tied_ahead(guild, &key, standing).await?.min(skip),
                Some((score, rank)) if score == standing.score => rank,
                Some(_) => place,
            };
            above = Some((standing.score, standing.rank));
        }
        Ok(page)
    }

    pub async fn standing(
        &self,
        guild: GuildId,
        Leaderboard { family, ranking }: Leaderboard,
        today: Day,
        user: UserId,
    ) -> Result<Option<Standing>> {
        let key = key(family, ranking, today);
        let query =
            sqlx::query_as(select!("standings s WHERE player = ? AND guild = ? AND board = ?"));
        let found: Option<Standing> =
            query.bind(user).bind(guild).bind(&key).fetch_optional(&self.readers).await?;
        let Some(standing) = found else { return Ok(None) };
        let sql = "SELECT 1 + count(*) FROM standings WHERE guild = ? AND board = ? AND score > ?";
        let query = sqlx::query_scalar(sql).bind(guild).bind(&key).bind(standing.score);
        Ok(Some(Standing { rank: query.fetch_one(&self.readers).await?, ..standing }))
    }

    /// How many with the same score are listed first. Counting these, and not everyone with a
    /// higher score, spares a deep page a second walk from the top.
    async fn tied_ahead(&self, guild: GuildId, key: &str, standing: &Standing) -> Result<u32> {
        let sql = "SELECT count(*) FROM standings WHERE guild = ? AND board = ? AND score = ? AND player < ?";
        let query = sqlx::query_scalar(sql).bind(guild).bind(key).bind(standing.score);
        Ok(query.bind(standing.player).fetch_one(&self.readers).await?)
    }
}

pub(super) async fn rating(
    db: &mut SqliteConnection,
    guild: GuildId,
    family: Family,
    user: UserId,
) -> Result<Option<Rating>> {
    let sql = "SELECT score, deviation, volatility, played_at FROM standings WHERE player = ? AND guild = ? AND board = ?";
    let row: Option<(f64, f64, f64, Timestamp)> = sqlx::query_as(sql)
        .bind(user)
        .bind(guild)
        .bind(name(family, Ranking::Rating))
        .fetch_optional(db)
        .await?;
    Ok(row.map(|(score, deviation, volatility, played_at)| Rating {
        score,
        deviation,
        volatility,
        played_at,
    }))
}

/// Stores the rating that a game has led to, and counts that game.
pub(super) async fn set_rating(
    db: &mut SqliteConnection,
    guild: GuildId,
    family: Family,
    player: &Player,
    rating: Rating,
    tally: Tally,
) -> Result<()> {
    let sql = "INSERT INTO standings (guild, board, player, name, score, deviation, volatility, played_at, wins, losses, draws, username)
        VALUES (?1, ?12, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) ON CONFLICT DO UPDATE
        SET name = ?3, username = ?11, score = ?4, deviation = ?5, volatility = ?6, played_at = ?7,
            wins = wins + ?8, losses = losses + ?9, draws = draws + ?10";
    sqlx::query(sql)
        .bind(guild)
        .bind(player.id)
        .bind(&player.name)
        .bind(rating.score)
        .bind(rating.deviation)
        .bind(rating.volatility)
        .bind(rating.played_at)
        .bind(tally.wins)
        .bind(tally.losses)
        .bind(tally.draws)
        .bind(&player.username)
        .bind(name(family, Ranking::Rating))
        .execute(db)
        .await?;
    Ok(())
}

/// Adds a rated game to this week's and this month's table.
pub(super) async fn add_points(
    db: &mut SqliteConnection,
    guild: GuildId,
    family: Family,
    player: &Player,
    tally: Tally,
    today: Day,
) -> Result<()> {
    let sql = "INSERT INTO standings (guild, board, player, name, score, wins, losses, draws, expires_at, username)
        VALUES (?1, ?2, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11), (?1, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) ON CONFLICT DO UPDATE
        SET name = ?5, username = ?11, score = score + ?6, wins = wins + ?7, losses = losses + ?8, draws = draws + ?9";
    sqlx::query(sql)
        .bind(guild)
        .bind(key(family, Ranking::Week, today))
        .bind(key(family, Ranking::Month, today))
        .bind(player.id)
        .bind(&player.name)
        .bind(tally.points())
        .bind(tally.wins)
        .bind(tally.losses)
        .bind(tally.draws)
        .bind(today.start() + 32 * DAY)
        .bind(&player.username)
        .execute(db)
        .await?;
    Ok(())
}

/// Shows a streak in the server where the puzzle was solved and wherever else the player is ranked.
/// It is entered for the next day too, since it lives until that day's puzzle is missed.
pub(super) async fn set_streak(
    db: &mut SqliteConnection,
    guild: Option<GuildId>,
    player: &Player,
    day: Day,
    streak: u32,
) -> Result<()> {
    for day in [day, day.next()] {
        let sql = "INSERT OR REPLACE INTO standings (guild, name, board, player, score, expires_at, username)
            SELECT guild, name, ?4, ?1, ?5, ?6, ?7 FROM (
                SELECT guild, name FROM standings WHERE player = ?1 AND guild IS NOT ?2 GROUP BY guild
                UNION ALL SELECT ?2, ?3 WHERE ?2 IS NOT NULL)";
        let query = sqlx::query(sql).bind(player.id).bind(guild).bind(&player.name).bind(key(
            Family::Kalah,
            Ranking::PuzzleStreak,
            day,
        ));
        let query = query.bind(f64::from(streak)).bind(day.next().start());
        query.bind(&player.username).execute(&mut *db).await?;
    }
    Ok(())
}
