//! Reading and writing games.

use futures_util::TryStreamExt;
use sqlx::SqliteConnection;

use super::game_row::{GameRow, notice_name, records, select_games, stage_columns};
use super::{
    DAY, GameId, Reach, Record, Result, Stage, Stakes, Store, StoreError, Timestamp, Uptime,
    UserId, results, unshown,
};
use crate::club::Level;
use crate::rules::format_moves;

/// How many rated games one pair may begin in a server within a day, so that rating cannot be farmed.
pub const RATED_GAMES_A_DAY: u32 = 5;

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Record>> {
        // The plus hides the value from SQLite's planner, which would otherwise compile this
        // statement again for every click.
        let row = select_games!("WHERE g.id = +?").bind(id).fetch_optional(&self.readers).await?;
        row.map(GameRow::into_record).transpose()
    }

    /// A person's running games and open challenges, sent or received, newest first.
    pub async fn open_games(&self, user: UserId) -> Result<Vec<Record>> {
        let query = select_games!(
            "WHERE g.id IN (
                SELECT id FROM games WHERE south = ?1 AND stage IN ('challenge', 'playing') UNION ALL
                SELECT id FROM games WHERE north = ?1 AND stage IN ('challenge', 'playing'))
             ORDER BY g.id DESC"
        );
        records(query.bind(user).fetch_all(&self.readers).await?)
    }

    /// The newest rematch asked for after `game`.
    pub async fn rematch_of(&self, game: GameId) -> Result<Option<Record>> {
        let query = select_games!("WHERE g.previous = ? ORDER BY g.id DESC LIMIT 1");
        query.bind(game).fetch_optional(&self.readers).await?.map(GameRow::into_record).transpose()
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

    /// Stores a change that players must see, and returns the record as stored. `was` is the stage
    /// that the change began from, or `None` for a new game. A result and its ratings go together.
    pub async fn save(
        &self,
        mut record: Record,
        was: Option<Stage>,
        now: Timestamp,
        uptime: Uptime,
    ) -> Result<Record> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    if was.is_none() {
                        insert(db, &record).await?;
                    }
                    update_play(db, &mut record).await?;
                    if was != Some(record.stage) {
                        change_stage(db, &mut record, now).await?;
                    }
                    unshown::note(db, &mut record, uptime).await?;
                    Ok(record)
                })
            })
            .await
    }

    /// Stores bookkeeping that changes nothing on the board, such as where its message is.
    pub async fn save_quietly(&self, mut record: Record) -> Result<Record> {
        self.writer
            .write(move |db| {
                Box::pin(async move { update_play(db, &mut record).await.map(|()| record) })
            })
            .await
    }
}

async fn insert(db: &mut SqliteConnection, record: &Record) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO games (id, revision, guild, channel, rules, clock, stakes, bot_level, previous,
            south_series, north_series, step, stage, first_mover, moves, deadline, south_active, north_active, by_channel)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 'challenge', 'south', '', 0, 0, 0, 0)";
    let inserted = sqlx::query(sql)
        .bind(record.id)
        .bind(record.revision)
        .bind(record.home.guild)
        .bind(record.home.channel)
        .bind(record.game.rules().to_string())
        .bind(record.clock)
        .bind(record.stakes)
        .bind(record.bot().map(Level::name))
        .bind(record.previous)
        .bind(record.series.south)
        .bind(record.series.north)
        .execute(db)
        .await?;
    if inserted.rows_affected() == 1 { Ok(()) } else { Err(StoreError::Conflict) }
}

/// Writes what a move can change. It leaves the players' indexes alone, which keeps a move cheap.
async fn update_play(db: &mut SqliteConnection, record: &mut Record) -> Result<()> {
    let sql = "UPDATE games SET revision = revision + 1, step = ?, moves = ?, deadline = ?, wake_at = ?,
            south_active = ?, north_active = ?, remind_at = ?, reminder = ?, reminder_step = ?, notice = ?,
            notice_side = ?, south_offered = ?, north_offered = ?, message = ?, by_channel = ?, edit_key = ?,
            edit_until = ?, spare_key = ?, spare_until = ?, may_post = ?, explained = ?,
            south_name = ?, south_username = ?, north_name = ?, north_username = ?
        WHERE id = ? AND revision = ?";
    let (south, north, key) =
        (record.seats.south.player(), record.seats.north.player(), record.home.key.as_ref());
    let spare = record.home.spare_key.as_ref();
    let updated = sqlx::query(sql)
        .bind(record.step)
        .bind(format_moves(record.game.moves()))
        .bind(record.deadline)
        .bind(record.wake_at())
        .bind(record.active.south)
        .bind(record.active.north)
        .bind(record.remind_at)
        .bind(record.reminder.map(|reminder| reminder.message))
        .bind(record.reminder.map(|reminder| reminder.step))
        .bind(record.notice.map(|(_, notice)| notice_name(notice)))
        .bind(record.notice.map(|(side, _)| side.name()))
        .bind(record.offered.south)
        .bind(record.offered.north)
        .bind(record.home.message)
        .bind(record.home.reach > Reach::Answers)
        .bind(key.map(|key| &key.secret))
        .bind(key.map(|key| key.until))
        .bind(spare.map(|key| &key.secret))
        .bind(spare.map(|key| key.until))
        .bind(record.home.reach == Reach::Posts)
        .bind(record.explained)
        .bind(south.map(|player| &player.name))
        .bind(south.map(|player| &player.username))
        .bind(north.map(|player| &player.name))
        .bind(north.map(|player| &player.username))
        .bind(record.id)
        .bind(record.revision)
        .execute(db)
        .await?;
    if updated.rows_affected() != 1 {
        return Err(StoreError::Conflict);
    }
    record.revision += 1;
    Ok(())
}

async fn change_stage(
    db: &mut SqliteConnection,
    record: &mut Record,
    now: Timestamp,
) -> Result<()> {
    if record.is_over() {
        record.finished_at = Some(now);
        results::add(db, record, now).await?;
    } else if record.stakes == Stakes::Rated
        && rated_lately(db, record, now).await? >= RATED_GAMES_A_DAY
    {
        record.stakes = Stakes::DailyLimit;
    }
    let sql = "UPDATE games SET stage = ?, ending = ?, ending_side = ?, finished_at = ?, stakes = ?, south = ?, north = ?,
            first_mover = ?, south_die = ?, north_die = ?, south_before = ?, south_after = ?, north_before = ?, north_after = ?
        WHERE id = ?";
    let (stage, ending, ending_side) = stage_columns(record.stage);
    sqlx::query(sql)
        .bind(stage)
        .bind(ending)
        .bind(ending_side)
        .bind(record.finished_at)
        .bind(record.stakes)
        .bind(record.seats.south.user())
        .bind(record.seats.north.user())
        .bind(record.first_mover().name())
        .bind(record.dice.map(|dice| dice.south))
        .bind(record.dice.map(|dice| dice.north))
        .bind(record.ratings.map(|ratings| ratings.south.before))
        .bind(record.ratings.map(|ratings| ratings.south.after))
        .bind(record.ratings.map(|ratings| ratings.north.before))
        .bind(record.ratings.map(|ratings| ratings.north.after))
        .bind(record.id)
        .execute(db)
        .await?;
    Ok(())
}

/// The pair's rated games in this server that are running or ended within the last day.
async fn rated_lately(db: &mut SqliteConnection, record: &Record, now: Timestamp) -> Result<u32> {
    let sql = "SELECT
        (SELECT count(*) FROM results INDEXED BY results_of_pair
            WHERE player = ?1 AND opponent = ?2 AND guild = ?3 AND rating IS NOT NULL AND finished_at > ?4) +
        (SELECT count(*) FROM games
            WHERE south IN (?1, ?2) AND stage = 'playing' AND north IN (?1, ?2) AND guild = ?3 AND stakes = 'rated')";
    let query =
        sqlx::query_scalar(sql).bind(record.seats.south.user()).bind(record.seats.north.user());
    Ok(query.bind(record.home.guild).bind(now - DAY).fetch_one(db).await?)
}

/// Replays every stored game to its stored result, and counts them.
pub(super) async fn replay_all(db: &mut SqliteConnection) -> Result<usize> {
    let mut rows = select_games!("").fetch(db);
    let mut games = 0;
    while let Some(row) = rows.try_next().await? {
        row.into_record()?;
        games += 1;
    }
    Ok(games)
}
