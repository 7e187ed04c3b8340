//! Glicko-2, with each game a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};
use sqlx::SqliteConnection;

use super::{DAY, GuildId, Outcome, Player, RatingChange, Result, Tally, Timestamp, UserId};
use crate::rules::{BySide, Side};

pub const FIRST_RATING: f64 = Glicko2Rating::new().rating;
/// A rating is provisional while its deviation is above this.
pub(super) const SETTLED_DEVIATION: f64 = 110.0;
/// Each such stretch without a game makes a rating less certain.
const IDLE_PERIOD: i64 = 7 * DAY;
const MOST_IDLE_PERIODS: i64 = 520;

pub(super) async fn rate(
    db: &mut SqliteConnection,
    guild: GuildId,
    players: BySide<&Player>,
    outcome: Outcome,
    now: Timestamp,
) -> Result<BySide<RatingChange>> {
    let before = BySide {
        south: current(db, guild, players.south.id, now).await?,
        north: current(db, guild, players.north.id, now).await?,
    };
    let for_south = match outcome {
        Outcome::Won(Side::South) => Outcomes::WIN,
        Outcome::Won(Side::North) => Outcomes::LOSS,
        Outcome::Draw => Outcomes::DRAW,
    };
    let (south, north) = glicko2(&before.south, &before.north, &for_south, &Glicko2Config::new());
    let after = BySide { south, north };
    for side in Side::BOTH {
        let sql = "INSERT INTO standings (guild, board, player, name, score, deviation, volatility, played_at, wins, losses, draws)
            VALUES (?1, 'rating', ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE
            SET name = ?3, score = ?4, deviation = ?5, volatility = ?6, played_at = ?7,
                wins = wins + ?8, losses = losses + ?9, draws = draws + ?10";
        let tally = Tally::of(outcome.half_points(side));
        sqlx::query(sql)
            .bind(guild)
            .bind(players[side].id)
            .bind(&players[side].name)
            .bind(after[side].rating)
            .bind(after[side].deviation)
            .bind(after[side].volatility)
            .bind(now)
            .bind(tally.wins)
            .bind(tally.losses)
            .bind(tally.draws)
            .execute(&mut *db)
            .await?;
    }
    Ok(BySide::from_fn(|side| RatingChange {
        before: before[side].rating,
        after: after[side].rating,
    }))
}

async fn current(
    db: &mut SqliteConnection,
    guild: GuildId,
    user: UserId,
    now: Timestamp,
) -> Result<Glicko2Rating> {
    let sql = "SELECT score, deviation, volatility, played_at FROM standings WHERE player = ? AND guild = ? AND board = 'rating'";
    let row: Option<(f64, f64, f64, Timestamp)> =
        sqlx::query_as(sql).bind(user).bind(guild).fetch_optional(db).await?;
    let Some((rating, deviation, volatility, played_at)) = row else {
        return Ok(Glicko2Rating::new());
    };
    let idle_periods = ((now - played_at.0).0 / IDLE_PERIOD).min(MOST_IDLE_PERIODS);
    Ok((0..idle_periods).fold(Glicko2Rating { rating, deviation, volatility }, |rating, _| {
        decay_deviation(&rating)
    }))
}
