//! Finished games as each player's history.

use sqlx::SqliteConnection;

use super::database::Store;
use super::error::Result;
use super::game_row::{StoredGame, games, select_games};
use super::{players, standings};
use crate::club::{DAY, GuildId, Match, PlayerResult, Tally, Timestamp, UserId};
use crate::rules::{BySide, Side};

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
                ratings[side] = standings::rating(db, guild, pair[side]).await?;
            }
        }
        Some((guild, pair)) => {
            game.apply_daily_limit(rated_since(db, guild, pair, now - DAY).await?)
        }
        None => {}
    }
    for result in game.settle(ratings, now) {
        add(db, game, &result, now).await?;
    }
    Ok(())
}

/// The pair's rated games in this server that are running, or ended after `since`.
async fn rated_since(
    db: &mut SqliteConnection,
    guild: GuildId,
    pair: BySide<UserId>,
    since: Timestamp,
) -> Result<u32> {
    let sql = "SELECT
        (SELECT count(*) FROM results INDEXED BY results_of_pair
            WHERE player = ?1 AND opponent = ?2 AND guild = ?3 AND rating IS NOT NULL AND finished_at > ?4) +
        (SELECT count(*) FROM games
            WHERE south IN (?1, ?2) AND stage = 'playing' AND north IN (?1, ?2) AND guild = ?3 AND stakes = 'rated')";
    let query = sqlx::query_scalar(sql).bind(pair.south).bind(pair.north);
    Ok(query.bind(guild).bind(since).fetch_one(db).await?)
}

async fn add(
    db: &mut SqliteConnection,
    game: &Match,
    result: &PlayerResult,
    now: Timestamp,
) -> Result<()> {
    let PlayerResult { ref player, opponent, tally, against_people, beaten_level, rating } =
        *result;
    let sql =
        "INSERT INTO results (player, game, opponent, guild, half_points, rating, finished_at)
        VALUES (?, ?, ?, ?, ?, ?, ?)";
    sqlx::query(sql)
        .bind(player.id)
        .bind(game.id())
        .bind(opponent)
        .bind(game.snapshot().guild)
        .bind(tally.half_points())
        .bind(rating.map(|(_, rating)| rating.score))
        .bind(now)
        .execute(&mut *db)
        .await?;
    if let Some((guild, rating)) = rating {
        standings::set_rating(db, guild, player, rating, tally).await?;
        standings::add_points(db, guild, player, tally, now.day()).await?;
    }
    if against_people {
        players::add_result(db, player.id, tally).await?;
    }
    if let Some(level) = beaten_level {
        players::add_beaten_level(db, player.id, level).await?;
    }
    Ok(())
}

impl Store {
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
        most: u32,
    ) -> Result<Vec<f64>> {
        let sql = "SELECT rating FROM results WHERE player = ? AND guild = ? AND rating IS NOT NULL ORDER BY id DESC LIMIT ?";
        let mut ratings: Vec<f64> = sqlx::query_scalar(sql)
            .bind(user)
            .bind(guild)
            .bind(most)
            .fetch_all(&self.readers)
            .await?;
        ratings.reverse();
        Ok(ratings)
    }

    /// How `user` has done against `opponent`.
    pub async fn head_to_head(&self, user: UserId, opponent: UserId) -> Result<Tally> {
        let sql = "SELECT count(*) FILTER (WHERE half_points = 2) AS wins, count(*) FILTER (WHERE half_points = 0) AS losses,
                count(*) FILTER (WHERE half_points = 1) AS draws
            FROM results WHERE player = ? AND opponent = ?";
        Ok(sqlx::query_as(sql).bind(user).bind(opponent).fetch_one(&self.readers).await?)
    }
}
