//! Writing a game. Whatever has changed in it is written, together with all that follows from it.

use sqlx::SqliteConnection;

use super::columns::stage_columns;
use super::database::Store;
use super::error::{Result, StoreError};
use super::game_row::StoredGame;
use super::{results, unshown};
use crate::club::{
    ChannelId, GameId, GuildId, Level, Match, RatingChange, Reach, Seat, Snapshot, Stage, Stakes,
    Timestamp, Uptime, UserId,
};
use crate::i18n::Locale;
use crate::rules::{BySide, Rules, Side, format_moves};

impl Store {
    /// Stores a change that players must see, and returns the game as stored.
    pub async fn save(
        &self,
        game: StoredGame,
        now: Timestamp,
        uptime: Uptime,
    ) -> Result<StoredGame> {
        self.write_game(game, now, Some(uptime)).await
    }

    /// Stores a change that needs no redrawing, such as where the message is.
    pub async fn save_quietly(&self, game: StoredGame, now: Timestamp) -> Result<StoredGame> {
        self.write_game(game, now, None).await
    }

    async fn write_game(
        &self,
        mut game: StoredGame,
        now: Timestamp,
        to_show: Option<Uptime>,
    ) -> Result<StoredGame> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    if game.saved.is_none() {
                        insert(db, game.id(), game.message.location.channel).await?;
                    }
                    write_play(db, &mut game).await?;
                    if game.has_new_stage() {
                        results::enter(db, &mut game, now).await?;
                    }
                    let header = Header::of(&game);
                    if game.saved.as_ref().is_none_or(|saved| Header::of(saved) != header) {
                        header.write(db).await?;
                    }
                    if let Some(uptime) = to_show {
                        unshown::note(db, &mut game, uptime).await?;
                    }
                    game.saved = Some(game.game.clone());
                    Ok(game)
                })
            })
            .await
    }
}

/// Claims the id with a blank row, which the same transaction fills.
async fn insert(db: &mut SqliteConnection, id: GameId, channel: ChannelId) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO games (id, channel, revision, rules, clock, stakes, south_series, north_series,
            step, stage, first_mover, moves, deadline, south_active, north_active, by_channel)
        VALUES (?, ?, 0, '', 0, '', 0, 0, 0, 'challenge', 'south', '', 0, 0, 0, 0)";
    let inserted = sqlx::query(sql).bind(id).bind(channel).execute(db).await?;
    if inserted.rows_affected() == 1 { Ok(()) } else { Err(StoreError::Conflict) }
}

/// Writes what a move can change. It leaves the players' indexes alone, which keeps a move cheap.
async fn write_play(db: &mut SqliteConnection, game: &mut StoredGame) -> Result<()> {
    let sql = "UPDATE games SET revision = revision + 1, step = ?, moves = ?, deadline = ?, wake_at = ?,
            south_active = ?, north_active = ?, remind_at = ?, reminder = ?, reminder_step = ?, notice = ?,
            notice_side = ?, south_offered = ?, north_offered = ?, channel = ?, message = ?, by_channel = ?,
            edit_key = ?, edit_until = ?, spare_key = ?, spare_until = ?, may_post = ?, explained = ?,
            south_name = ?, south_username = ?, north_name = ?, north_username = ?
        WHERE id = ? AND revision = ?";
    let (state, message, location) = (game.snapshot(), &game.message, &game.message.location);
    let (south, north) = (state.seats.south.player(), state.seats.north.player());
    let (key, spare) = (location.key.as_ref(), location.spare_key.as_ref());
    let updated = sqlx::query(sql)
        .bind(state.step)
        .bind(format_moves(state.record.moves()))
        .bind(state.deadline)
        .bind(game.due_at())
        .bind(state.active.south)
        .bind(state.active.north)
        .bind(state.remind_at)
        .bind(message.reminder.map(|reminder| reminder.message))
        .bind(message.reminder.map(|reminder| reminder.step))
        .bind(state.notice.map(|(_, notice)| notice))
        .bind(state.notice.map(|(side, _)| side.name()))
        .bind(state.offered.south)
        .bind(state.offered.north)
        .bind(location.channel)
        .bind(location.message)
        .bind(location.reach > Reach::Answers)
        .bind(key.map(|key| &key.secret))
        .bind(key.map(|key| key.until))
        .bind(spare.map(|key| &key.secret))
        .bind(spare.map(|key| key.until))
        .bind(location.reach == Reach::Posts)
        .bind(message.explained)
        .bind(south.map(|player| &player.name))
        .bind(south.map(|player| &player.username))
        .bind(north.map(|player| &player.name))
        .bind(north.map(|player| &player.username))
        .bind(state.id)
        .bind(game.revision)
        .execute(db)
        .await?;
    if updated.rows_affected() != 1 {
        return Err(StoreError::Conflict);
    }
    game.revision += 1;
    Ok(())
}

/// The rest of a match, which seldom changes and is written only when it has.
#[derive(PartialEq)]
struct Header {
    id: GameId,
    stage: Stage,
    guild: Option<GuildId>,
    locale: Locale,
    users: BySide<Option<UserId>>,
    bot: Option<Level>,
    north_open: bool,
    rules: Rules,
    first_mover: Side,
    clock: i64,
    stakes: Stakes,
    dice: Option<BySide<u8>>,
    previous: Option<GameId>,
    series: BySide<u32>,
    finished_at: Option<Timestamp>,
    ratings: Option<BySide<RatingChange>>,
}

impl Header {
    fn of(game: &Match) -> Header {
        // Every field is named, so that a new one cannot be left out of both statements.
        let &Snapshot {
            id,
            stage,
            guild,
            locale,
            ref seats,
            clock,
            stakes,
            dice,
            previous,
            series,
            finished_at,
            ratings,
            record: _,
            step: _,
            deadline: _,
            turn_unseen: _,
            active: _,
            remind_at: _,
            notice: _,
            offered: _,
        } = game.snapshot();
        let (users, north_open) =
            (BySide::from_fn(|side| seats[side].user()), seats.north == Seat::Open);
        let (bot, rules, first_mover) = (game.bot(), game.rules(), game.first_mover());
        Header {
            id,
            stage,
            guild,
            locale,
            users,
            bot,
            north_open,
            rules,
            first_mover,
            clock,
            stakes,
            dice,
            previous,
            series,
            finished_at,
            ratings,
        }
    }

    async fn write(&self, db: &mut SqliteConnection) -> Result<()> {
        let sql = "UPDATE games SET stage = ?, ending = ?, ending_side = ?, guild = ?, locale = ?, south = ?, north = ?,
                bot_level = ?, north_open = ?, rules = ?, first_mover = ?, clock = ?, stakes = ?, south_die = ?,
                north_die = ?, previous = ?, south_series = ?, north_series = ?, finished_at = ?,
                south_before = ?, south_after = ?, north_before = ?, north_after = ?
            WHERE id = ?";
        let (stage, ending, ending_side) = stage_columns(self.stage);
        sqlx::query(sql)
            .bind(stage)
            .bind(ending)
            .bind(ending_side)
            .bind(self.guild)
            .bind(self.locale)
            .bind(self.users.south)
            .bind(self.users.north)
            .bind(self.bot)
            .bind(self.north_open)
            .bind(self.rules.to_string())
            .bind(self.first_mover.name())
            .bind(self.clock)
            .bind(self.stakes)
            .bind(self.dice.map(|dice| dice.south))
            .bind(self.dice.map(|dice| dice.north))
            .bind(self.previous)
            .bind(self.series.south)
            .bind(self.series.north)
            .bind(self.finished_at)
            .bind(self.ratings.map(|ratings| ratings.south.before))
            .bind(self.ratings.map(|ratings| ratings.south.after))
            .bind(self.ratings.map(|ratings| ratings.north.before))
            .bind(self.ratings.map(|ratings| ratings.north.after))
            .bind(self.id)
            .execute(db)
            .await?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::{MessageLocation, Player, Preferences, Terms, Venue};

    fn player(id: u64) -> Player {
        Player { id: id.into(), name: format!("N{id}"), username: format!("u{id}") }
    }

    #[tokio::test]
    async fn any_change_is_stored_whether_or_not_the_stage_changes_with_it() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("club.db")).await.unwrap();
        let (guild, south, north) =
            (Some(3.into()), (player(1), Preferences::default()), Seat::Open);
        let terms =
            Terms { south, north, rules: Rules::default(), seconds_a_move: 60, wants_rated: true };
        let venue = Venue { guild, is_ranked: true, locale: Locale::pseudo() };
        let (channel, reach) = (4.into(), Reach::Posts);
        let location =
            MessageLocation { guild, channel, message: None, reach, key: None, spare_key: None };
        let mut game = StoredGame::new(Match::new(7.into(), terms, venue, Uptime(0)), location);
        let edits: [fn(&mut Snapshot); 8] = [
            |_| {},
            |state| state.seats.north = Seat::Forgotten,
            |state| state.seats.north = Seat::Person(player(2), Preferences::default()),
            |state| state.seats.south = Seat::Forgotten,
            |state| state.stakes = Stakes::Friendly,
            |state| state.locale = Locale::default(),
            |state| state.clock = 300,
            |state| state.seats.north = Seat::Bot(Level::Hard),
        ];
        for edit in edits {
            let mut state = game.snapshot().clone();
            edit(&mut state);
            *game = Match::restore(state.clone()).unwrap();
            game = store.save_quietly(game, Timestamp(0)).await.unwrap();
            assert_eq!(*store.game(7.into()).await.unwrap().unwrap().snapshot(), state);
        }
    }
}
