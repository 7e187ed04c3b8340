//! Finished games as each player's history.

use sqlx::SqliteConnection;

use super::database::Store;
use super::error::{Result, StoreError};
use super::game_row::{StoredGame, games, select_games};
use super::{records, standings};
use crate::club::{
    ChannelId, DAY, GuildId, Match, PlayerResult, RatedLately, Tally, Timestamp, UserId,
};
use crate::rules::{BySide, Family, Side};

/// Gives a match that has reached a new stage the records that it asks for, and stores what it
/// makes of them. Doing so in the match's own transaction keeps two results from crossing.
pub(super) async fn enter(
    db: &mut SqliteConnection,
    game: &mut Match,
    now: Timestamp,
) -> Result<()> {
    let mut ratings = BySide::default();
    match game.rated_pair() {
        Some((guild, pair)) if game.is_over() => {
            for side in Side::BOTH {
                ratings[side] =
                    standings::rating(db, guild, game.rules().family(), pair[side]).await?;
            }
        }
        Some((guild, pair)) => {
            let lately = rated_lately(db, guild, pair, now).await?;
            // It was accepted as a rated game, so its player must be asked again.
            if game.has_begun() && game.asks_about_stakes() && lately.limit().is_some() {
                return Err(StoreError::Conflict);
            }
            game.apply_daily_limit(lately);
        }
        None => {}
    }
    for result in game.settle(ratings, now) {
        add(db, game, &result, now).await?;
    }
    Ok(())
}

/// Counts games of any family in this server that are running, or ended within a day.
async fn rated_lately(
    db: &mut SqliteConnection,
    guild: GuildId,
    pair: BySide<UserId>,
    now: Timestamp,
) -> Result<RatedLately> {
    let sql = "SELECT
        (SELECT count(*) FROM results INDEXED BY results_of_pair
            WHERE player = ?1 AND opponent = ?2 AND guild = ?3 AND rating IS NOT NULL AND finished_at > ?4) +
        (SELECT count(*) FROM games
            WHERE south IN (?1, ?2) AND stage = 'playing' AND north IN (?1, ?2) AND guild = ?3 AND stakes = 'rated'),
        (SELECT count(*) FROM results r INDEXED BY rated_against_forgotten
            WHERE player IN (?1, ?2) AND opponent IS NULL AND rating IS NOT NULL AND guild = ?3 AND finished_at > ?4
                AND NOT EXISTS (SELECT 1 FROM results earlier
                    WHERE earlier.player = iif(r.player = ?1, ?2, ?1) AND earlier.id < r.id))";
    let query = sqlx::query_as(sql).bind(pair.south).bind(pair.north).bind(guild).bind(now - DAY);
    let (together, with_forgotten) = query.fetch_one(db).await?;
    Ok(RatedLately { together, with_forgotten })
}

async fn add(
    db: &mut SqliteConnection,
    game: &Match,
    result: &PlayerResult,
    now: Timestamp,
) -> Result<()> {
    let PlayerResult { ref player, opponent, tally, against_people, beaten_level, rating } =
        *result;
    let family = game.rules().family();
    let sql =
        "INSERT INTO results (player, game, opponent, guild, half_points, rating, finished_at, family)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    sqlx::query(sql)
        .bind(player.id)
        .bind(game.id())
        .bind(opponent)
        .bind(game.snapshot().guild)
        .bind(tally.half_points())
        .bind(rating.map(|(_, rating)| rating.score))
        .bind(now)
        .bind(family)
        .execute(&mut *db)
        .await?;
    if let Some((guild, rating)) = rating {
        standings::set_rating(db, guild, family, player, rating, tally).await?;
        standings::add_points(db, guild, family, player, tally, now.day()).await?;
    }
    if against_people {
        records::add_result(db, player.id, family, tally).await?;
    }
    if let Some(level) = beaten_level {
        records::add_beaten_level(db, player.id, family, level).await?;
    }
    Ok(())
}

impl Store {
    pub async fn rated_lately(
        &self,
        guild: GuildId,
        pair: BySide<UserId>,
        now: Timestamp,
    ) -> Result<RatedLately> {
        rated_lately(&mut *self.readers.acquire().await?, guild, pair, now).await
    }

    /// A person's last finished game in a channel, or else anywhere.
    pub async fn last_finished(
        &self,
        user: UserId,
        channel: ChannelId,
    ) -> Result<Option<StoredGame>> {
        let query = select_games!(
            "WHERE g.id = coalesce(
                (SELECT game FROM results r CROSS JOIN games here ON here.id = r.game
                    WHERE player = ?1 AND here.channel = ?2 ORDER BY r.id DESC LIMIT 1),
                (SELECT game FROM results WHERE player = ?1 ORDER BY id DESC LIMIT 1))"
        );
        Ok(games(query.bind(user).bind(channel).fetch_all(&self.readers).await?)?.pop())
    }

    /// A person's finished games that counted, newest first.
    pub async fn history(&self, user: UserId, skip: u32, most: u32) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "JOIN (SELECT id, game FROM results WHERE id IN (
                SELECT id FROM results WHERE player = ? ORDER BY id DESC LIMIT ? OFFSET ?)) r ON r.game = g.id
             ORDER BY r.id DESC"
        );
        games(query.bind(user).bind(most).bind(skip).fetch_all(&self.readers).await?)
    }

    /// A person's rating after each of their last rated games in a server, oldest first.
    pub async fn rating_history(
        &self,
        guild: GuildId,
        user: UserId,
        family: Family,
        most: u32,
    ) -> Result<Vec<f64>> {
        let sql = "SELECT rating FROM results WHERE player = ? AND guild = ? AND family = ? AND rating IS NOT NULL ORDER BY id DESC LIMIT ?";
        let mut ratings: Vec<f64> = sqlx::query_scalar(sql)
            .bind(user)
            .bind(guild)
            .bind(family)
            .bind(most)
            .fetch_all(&self.readers)
            .await?;
        ratings.reverse();
        Ok(ratings)
    }

    /// How `user` has done against `opponent`, in each family that they have met in.
    pub async fn head_to_head(
        &self,
        user: UserId,
        opponent: UserId,
    ) -> Result<Vec<(Family, Tally)>> {
        let sql = "SELECT family, sum(half_points = 2), sum(half_points = 0), sum(half_points = 1)
            FROM results WHERE player = ? AND opponent = ? GROUP BY family";
        let rows = sqlx::query_as(sql).bind(user).bind(opponent).fetch_all(&self.readers).await?;
        let tally = |(family, wins, losses, draws)| (family, Tally { wins, losses, draws });
        Ok(rows.into_iter().map(tally).collect())
    }
}
