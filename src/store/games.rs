//! Finding games.

use sqlx::{Connection, SqliteConnection};

use super::database::Store;
use super::error::Result;
use super::game_row::{GameRow, StoredGame, games, select_games};
use super::tournament_rows;
use crate::club::{GameId, Uptime, UserId};

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        let mut reader = self.readers.acquire().await?;
        let Some(mut game) = read(&mut reader, id).await? else { return Ok(None) };
        if let Some(place) = game.tournament().filter(|_| game.turn().is_none()) {
            let stored =
                tournament_rows::read(&mut *reader.begin().await?, place.tournament).await?;
            game.message.report = stored.and_then(|it| it.report(id));
        }
        Ok(Some(game))
    }

    /// A person's running games and open challenges, sent or received, newest first.
    pub async fn open_games(&self, user: UserId) -> Result<Vec<StoredGame>> {
        open_to(&mut *self.readers.acquire().await?, user).await
    }

    /// Games for which the bot has something to do, the longest waiting first.
    pub async fn games_to_wake(&self, now: Uptime, most: u32) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?";
        Ok(sqlx::query_scalar(sql).bind(now).bind(most).fetch_all(&self.readers).await?)
    }

    /// Moves a game that cannot be attended to out of the way of the others.
    pub async fn postpone(&self, game: GameId, until: Uptime) -> Result<()> {
        let sql = "UPDATE games SET wake_at = ? WHERE id = ? AND wake_at IS NOT NULL";
        self.execute(sqlx::query(sql).bind(until).bind(game)).await
    }
}

pub(super) async fn read(db: &mut SqliteConnection, id: GameId) -> Result<Option<StoredGame>> {
    // The plus hides the value from SQLite's planner, which would otherwise compile this
    // statement again for every click.
    let row = select_games!("WHERE g.id = +?").bind(id).fetch_optional(db).await?;
    row.map(GameRow::into_game).transpose()
}

pub(super) async fn open_to(db: &mut SqliteConnection, user: UserId) -> Result<Vec<StoredGame>> {
    let query = select_games!(
        "WHERE g.id IN (
            SELECT id FROM games WHERE south = ?1 AND stage IN ('challenge', 'playing') UNION ALL
            SELECT id FROM games WHERE north = ?1 AND stage IN ('challenge', 'playing'))
         ORDER BY g.id DESC"
    );
    games(query.bind(user).fetch_all(db).await?)
}
