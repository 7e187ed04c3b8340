//! Finished games as each player's history.

use sqlx::SqliteConnection;

use super::game_row::{records, select_games};
use super::{
    GuildId, Record, Result, Stakes, Store, Tally, Timestamp, UserId, players, ratings, standings,
};
use crate::rules::Side;

/// Enters a finished game in every record that it belongs in, if it counts.
pub(super) async fn add(
    db: &mut SqliteConnection,
    record: &mut Record,
    now: Timestamp,
) -> Result<()> {
    let Some(outcome) = record.outcome() else { return Ok(()) };
    let rated_in = record.home.guild.filter(|_| record.stakes == Stakes::Rated);
    if let (Some(guild), Some(south), Some(north)) =
        (rated_in, record.seats.south.player(), record.seats.north.player())
    {
        let players = crate::rules::BySide { south, north };
        record.ratings = Some(ratings::rate(db, guild, players, outcome, now).await?);
        for side in Side::BOTH {
            standings::add_points(db, guild, players[side], outcome.half_points(side), now.day())
                .await?;
        }
    }
    for side in Side::BOTH {
        let Some(user) = record.seats[side].user() else { continue };
        let half_points = outcome.half_points(side);
        let sql =
            "INSERT INTO results (player, game, opponent, guild, half_points, rating, finished_at)
            VALUES (?, ?, ?, ?, ?, ?, ?)";
        sqlx::query(sql)
            .bind(user)
            .bind(record.id)
            .bind(record.seats[side.opponent()].user())
            .bind(record.home.guild)
            .bind(half_points)
            .bind(record.ratings.map(|ratings| ratings[side].after))
            .bind(now)
            .execute(&mut *db)
            .await?;
        match record.bot() {
            None => players::add_result(db, user, Tally::of(half_points)).await?,
            Some(level) if Tally::of(half_points).wins > 0 => {
                players::add_beaten_level(db, user, level).await?
            }
            Some(_) => {}
        }
    }
    Ok(())
}

impl Store {
    /// A person's finished games that counted, newest first.
    pub async fn history(&self, user: UserId, skip: u32, most: u32) -> Result<Vec<Record>> {
        let query = select_games!(
            "JOIN (SELECT id, game FROM results WHERE id IN (
                SELECT id FROM results WHERE player = ? ORDER BY id DESC LIMIT ? OFFSET ?)) r ON r.game = g.id
             ORDER BY r.id DESC"
        );
        records(query.bind(user).bind(most).bind(skip).fetch_all(&self.readers).await?)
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
