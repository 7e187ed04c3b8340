//! A server's leaderboards. Each is kept up to date as games end, so reading one is an index walk.

use sqlx::SqliteConnection;

use super::ratings::SETTLED_DEVIATION;
use super::{DAY, Day, GuildId, Player, Result, Store, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Rating,
    Week,
    Month,
    PuzzleStreak,
}

impl Board {
    pub const ALL: [Board; 4] = [Board::Rating, Board::Week, Board::Month, Board::PuzzleStreak];

    pub const fn name(self) -> &'static str {
        match self {
            Board::Rating => "rating",
            Board::Week => "week",
            Board::Month => "month",
            Board::PuzzleStreak => "streak",
        }
    }

    pub fn from_name(name: &str) -> Option<Board> {
        Board::ALL.into_iter().find(|board| board.name() == name)
    }

    /// The `board` column for the edition that is current on `day`.
    fn key(self, day: Day) -> String {
        let since = match self {
            Board::Rating => return self.name().to_owned(),
            Board::Week => day.monday(),
            Board::Month => day.first_of_month(),
            Board::PuzzleStreak => day,
        };
        format!("{}:{}", self.name(), since.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, sqlx::FromRow)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub(super) fn of(half_points: u32) -> Tally {
        Tally {
            wins: (half_points == 2).into(),
            losses: (half_points == 0).into(),
            draws: (half_points == 1).into(),
        }
    }

    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Standing {
    /// From 1. Equal scores share a rank.
    #[sqlx(skip)]
    pub rank: u32,
    player: UserId,
    pub name: String,
    /// The rating, the points, or the days of the streak.
    pub score: f64,
    #[sqlx(flatten)]
    pub tally: Tally,
    deviation: Option<f64>,
}

impl Standing {
    pub fn is_provisional(&self) -> bool {
        self.deviation.is_some_and(|deviation| deviation > SETTLED_DEVIATION)
    }
}

impl Store {
    pub async fn standings(
        &self,
        guild: GuildId,
        board: Board,
        today: Day,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Standing>> {
        // The skipped rows are walked in the index alone.
        let sql = "SELECT s.* FROM
                (SELECT player FROM standings WHERE guild = ?1 AND board = ?2 ORDER BY score DESC, player LIMIT ?3 OFFSET ?4) page
                CROSS JOIN standings s ON s.player = page.player AND s.guild = ?1 AND s.board = ?2
            ORDER BY s.score DESC, s.player";
        let key = board.key(today);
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
        board: Board,
        today: Day,
        user: UserId,
    ) -> Result<Option<Standing>> {
        let key = board.key(today);
        let query =
            sqlx::query_as("SELECT * FROM standings WHERE player = ? AND guild = ? AND board = ?");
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

/// Adds a rated game to this week's and this month's table.
pub(super) async fn add_points(
    db: &mut SqliteConnection,
    guild: GuildId,
    player: &Player,
    half_points: u32,
    today: Day,
) -> Result<()> {
    let sql = "INSERT INTO standings (guild, board, player, name, score, wins, losses, draws, expires_at)
        VALUES (?1, ?2, ?4, ?5, ?6, ?7, ?8, ?9, ?10), (?1, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE
        SET name = ?5, score = score + ?6, wins = wins + ?7, losses = losses + ?8, draws = draws + ?9";
    let tally = Tally::of(half_points);
    sqlx::query(sql)
        .bind(guild)
        .bind(Board::Week.key(today))
        .bind(Board::Month.key(today))
        .bind(player.id)
        .bind(&player.name)
        .bind(f64::from(half_points) / 2.0)
        .bind(tally.wins)
        .bind(tally.losses)
        .bind(tally.draws)
        .bind(today.start() + 32 * DAY)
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
        let sql = "INSERT OR REPLACE INTO standings (guild, name, board, player, score, expires_at)
            SELECT guild, name, ?4, ?1, ?5, ?6 FROM (
                SELECT guild, name FROM standings WHERE player = ?1 AND guild IS NOT ?2 GROUP BY guild
                UNION ALL SELECT ?2, ?3 WHERE ?2 IS NOT NULL)";
        let query = sqlx::query(sql)
            .bind(player.id)
            .bind(guild)
            .bind(&player.name)
            .bind(Board::PuzzleStreak.key(day));
        query.bind(f64::from(streak)).bind(day.next().start()).execute(&mut *db).await?;
    }
    Ok(())
}
