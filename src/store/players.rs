//! What is kept about a person across servers: preferences, lessons and totals.

use sqlx::SqliteConnection;

use super::{Day, Result, Store, Tally, UserId};
use crate::club::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Preferences {
    pub reminders: bool,
    pub high_contrast: bool,
    pub text_board: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Preferences { reminders: true, high_contrast: false, text_board: false }
    }
}

#[derive(Clone, Debug, Default, sqlx::FromRow)]
pub struct PlayerStats {
    #[sqlx(flatten)]
    pub preferences: Preferences,
    pub lessons_done: u8,
    /// Games against people, rated or not.
    #[sqlx(flatten)]
    pub tally: Tally,
    pub win_streak: u32,
    pub best_win_streak: u32,
    best_level: Option<String>,
    puzzle_day: Option<Day>,
    puzzle_streak: u32,
    pub best_puzzle_streak: u32,
}

impl PlayerStats {
    /// The strongest level of the bot that this person has beaten.
    pub fn best_level(&self) -> Option<Level> {
        self.best_level.as_deref().and_then(Level::from_name)
    }

    /// The streak of daily puzzles, which lives until a whole day is missed.
    pub fn puzzle_streak(&self, today: Day) -> u32 {
        if self.puzzle_day.is_some_and(|day| day.next() >= today) { self.puzzle_streak } else { 0 }
    }
}

impl Store {
    /// A person of whom nothing is stored gets the defaults.
    pub async fn player(&self, user: UserId) -> Result<PlayerStats> {
        let query = sqlx::query_as("SELECT * FROM players WHERE id = ?").bind(user);
        Ok(query.fetch_optional(&self.readers).await?.unwrap_or_default())
    }

    pub async fn set_preferences(&self, user: UserId, chosen: Preferences) -> Result<()> {
        let sql =
            "INSERT INTO players (id, reminders, high_contrast, text_board) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET reminders = ?2, high_contrast = ?3, text_board = ?4";
        self.execute(
            sqlx::query(sql)
                .bind(user)
                .bind(chosen.reminders)
                .bind(chosen.high_contrast)
                .bind(chosen.text_board),
        )
        .await
    }

    /// Progress never goes back, so repeating a lesson loses nothing.
    pub async fn set_lessons_done(&self, user: UserId, lessons: u8) -> Result<()> {
        let sql = "INSERT INTO players (id, lessons_done) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET lessons_done = max(lessons_done, ?2)";
        self.execute(sqlx::query(sql).bind(user).bind(lessons)).await
    }
}

pub(super) async fn add_result(
    db: &mut SqliteConnection,
    user: UserId,
    result: Tally,
) -> Result<()> {
    let sql = "INSERT INTO players (id, wins, losses, draws, win_streak, best_win_streak) VALUES (?1, ?2, ?3, ?4, ?2, ?2)
        ON CONFLICT DO UPDATE SET wins = wins + ?2, losses = losses + ?3, draws = draws + ?4,
            win_streak = (win_streak + 1) * ?2, best_win_streak = max(best_win_streak, (win_streak + 1) * ?2)";
    sqlx::query(sql)
        .bind(user)
        .bind(result.wins)
        .bind(result.losses)
        .bind(result.draws)
        .execute(db)
        .await?;
    Ok(())
}

pub(super) async fn add_beaten_level(
    db: &mut SqliteConnection,
    user: UserId,
    level: Level,
) -> Result<()> {
    let stats: Option<PlayerStats> = sqlx::query_as("SELECT * FROM players WHERE id = ?")
        .bind(user)
        .fetch_optional(&mut *db)
        .await?;
    if stats.and_then(|stats| stats.best_level()) < Some(level) {
        let sql = "INSERT INTO players (id, best_level) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET best_level = ?2";
        sqlx::query(sql).bind(user).bind(level.name()).execute(db).await?;
    }
    Ok(())
}

/// Counts the daily puzzle of `day` as solved, once, and returns the streak if it was new.
pub(super) async fn add_daily_puzzle(
    db: &mut SqliteConnection,
    user: UserId,
    day: Day,
) -> Result<Option<u32>> {
    let sql = "INSERT INTO players (id, puzzle_day, puzzle_streak, best_puzzle_streak) VALUES (?1, ?2, 1, 1)
        ON CONFLICT DO UPDATE SET puzzle_day = ?2,
            puzzle_streak = iif(puzzle_day = ?2 - 1, puzzle_streak + 1, 1),
            best_puzzle_streak = max(best_puzzle_streak, iif(puzzle_day = ?2 - 1, puzzle_streak + 1, 1))
        WHERE coalesce(puzzle_day, -1) < ?2 RETURNING puzzle_streak";
    Ok(sqlx::query_scalar(sql).bind(user).bind(day).fetch_all(db).await?.pop())
}
