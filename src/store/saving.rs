//! Writing a game. Whatever has changed in it is written, together with all that follows from it.

use sqlx::SqliteConnection;

use super::columns::stage_columns;
use super::database::Store;
use super::error::{Result, StoreError};
use super::game_row::StoredGame;
use super::writer::OwnedQuery;
use super::{results, series, unshown};
use crate::club::{
    GameId, GuildId, Hints, Level, Match, RatingChange, Reach, Seat, Snapshot, Stage, Stakes,
    Timestamp, Uptime, UserId,
};
use crate::i18n::Locale;
use crate::rules::{BySide, Position, Rules, Side, format_moves};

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
        let play = play_query(&game, to_show);
        if game.saved.as_ref().is_some_and(|saved| Header::of(saved) == Header::of(&game)) {
            require_rows(self.writer.write_without_savepoint(play).await?)?;
        } else {
            let written = self.writer.write(move |db| {
                Box::pin(async move {
                    if game.saved.is_none() {
                        insert(db, &game).await?;
                    }
                    require_rows(play.execute(&mut *db).await?.rows_affected())?;
                    if game.has_new_stage() {
                        results::enter(db, &mut game, now).await?;
                    }
                    Header::of(&game).write(db).await?;
                    Ok(game)
                })
            });
            game = written.await?;
        }
        game.revision += 1;
        if to_show.is_some() {
            game.message.unshown = Some(game.revision);
        }
        game.saved = Some(game.game.clone());
        Ok(game)
    }
}

/// A write that changes no row was beaten to it by another process.
fn require_rows(changed: u64) -> Result<()> {
    if changed > 0 { Ok(()) } else { Err(StoreError::Conflict) }
}

/// Claims the id with a blank row, which the same transaction fills.
async fn insert(db: &mut SqliteConnection, game: &StoredGame) -> Result<()> {
    if let Some(previous) = game.snapshot().previous
        && !series::awaits_rematch(db, previous).await?
    {
        return Err(StoreError::Conflict);
    }
    let sql = "INSERT OR IGNORE INTO games (id, channel, private, revision, rules, clock, stakes, south_series,
            north_series, step, stage, first_mover, moves, deadline, south_active, north_active, by_channel)
        VALUES (?, ?, ?, 0, '', 0, '', 0, 0, 0, 'challenge', 'south', '', 0, 0, 0, 0)";
    let query = sqlx::query(sql).bind(game.id()).bind(game.message.location.channel);
    require_rows(query.bind(game.message.is_private).execute(db).await?.rows_affected())
}

/// Writes what a move can change and, given the time, notes that it is yet to be shown. It is one
/// round trip and leaves the players' indexes alone, which keeps a move cheap.
fn play_query(game: &StoredGame, to_show: Option<Uptime>) -> OwnedQuery {
    let sql = "UPDATE games SET revision = revision + 1, step = ?, moves = ?, deadline = ?, wake_at = ?,
            south_active = ?, north_active = ?, remind_at = ?, reminder = ?, reminder_step = ?, notice = ?,
            notice_side = ?, south_offered = ?, north_offered = ?, south_asked_back = ?, north_asked_back = ?,
            channel = ?, message = ?, by_channel = ?,
            edit_key = ?, edit_until = ?, spare_key = ?, spare_until = ?, may_post = ?, explained = ?,
            south_name = ?, south_username = ?, north_name = ?, north_username = ?
        WHERE id = ? AND revision = ?;
        INSERT OR REPLACE INTO unshown (game, revision, new_turn, due, attempts)
            SELECT ?, ?, ?, ?, 0 WHERE changes() = 1 AND ?";
    let (state, message, location) = (game.snapshot(), &game.message, &game.message.location);
    let (south, north) = (state.seats.south.player(), state.seats.north.player());
    let (key, spare) = (location.key.as_ref(), location.spare_key.as_ref());
    sqlx::query(sql)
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
        .bind(state.offered_draw.south)
        .bind(state.offered_draw.north)
        .bind(state.asked_back.south)
        .bind(state.asked_back.north)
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
        .bind(state.id)
        .bind(game.revision + 1)
        .bind(game.turn_is_unseen())
        .bind(to_show.map(|now| now + unshown::GRACE))
        .bind(to_show.is_some())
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
    /// Stored if it was set up, or drawn, so that a new list of fair starts changes no game.
    start: Option<Position>,
    first_mover: Side,
    clock: i64,
    stakes: Stakes,
    dice: Option<BySide<u8>>,
    previous: Option<GameId>,
    series: BySide<u32>,
    hints: Hints,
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
            hints,
            finished_at,
            ratings,
            record: _,
            step: _,
            deadline: _,
            turn_unseen: _,
            active: _,
            remind_at: _,
            notice: _,
            offered_draw: _,
            asked_back: _,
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
            start: (rules.is_shuffled() || stakes == Stakes::SetUp).then(|| *game.record().start()),
            first_mover,
            clock,
            stakes,
            dice,
            previous,
            series,
            hints,
            finished_at,
            ratings,
        }
    }

    async fn write(&self, db: &mut SqliteConnection) -> Result<()> {
        let sql = "UPDATE games SET stage = ?, ending = ?, ending_side = ?, guild = ?, locale = ?, south = ?, north = ?,
                bot_level = ?, north_open = ?, rules = ?, start = ?, first_mover = ?, clock = ?, stakes = ?, south_die = ?,
                north_die = ?, previous = ?, south_series = ?, north_series = ?,
                south_hints = ?, north_hints = ?, hinted_step = ?, finished_at = ?,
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
            .bind(self.start.map(|start| start.to_string()))
            .bind(self.first_mover.name())
            .bind(self.clock)
            .bind(self.stakes)
            .bind(self.dice.map(|dice| dice.south))
            .bind(self.dice.map(|dice| dice.north))
            .bind(self.previous)
            .bind(self.series.south)
            .bind(self.series.north)
            .bind(self.hints.taken.south)
            .bind(self.hints.taken.north)
            .bind(self.hints.last_step)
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
    use crate::rules::Game;

    fn player(id: u64) -> Player {
        Player { id: id.into(), name: format!("N{id}"), username: format!("u{id}") }
    }

    fn challenge() -> StoredGame {
        let (guild, south, north) =
            (Some(3.into()), (player(1), Preferences::default()), Seat::Open);
        let terms = Terms {
            south,
            north,
            opening: Game::new(Rules::default(), Side::South),
            seconds_a_move: 60,
            wants_rated: true,
        };
        let venue = Venue { guild, is_ranked: true, locale: Locale::pseudo() };
        let (channel, reach) = (4.into(), Reach::Posts);
        let location =
            MessageLocation { guild, channel, message: None, reach, key: None, spare_key: None };
        StoredGame::new(Match::new(7.into(), terms, venue, Uptime(0)), location)
    }

    #[tokio::test]
    async fn an_old_copy_is_refused_and_leaves_nothing_to_show() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("club.db")).await.unwrap();
        let old = store.save_quietly(challenge(), Timestamp(0)).await.unwrap();
        let new = store.save_quietly(old.clone(), Timestamp(0)).await.unwrap();
        let mut withdrawn = old.clone();
        withdrawn.withdraw(1.into()).unwrap();
        for late in [old, withdrawn, challenge()] {
            let refused = store.save(late, Timestamp(0), Uptime(0)).await;
            assert!(matches!(refused, Err(StoreError::Conflict)));
            assert_eq!(store.game(7.into()).await.unwrap().unwrap(), new);
        }
        let saved = store.save(new, Timestamp(0), Uptime(0)).await.unwrap();
        assert_eq!(saved.message.unshown, Some(3));
        assert_eq!(store.game(7.into()).await.unwrap().unwrap(), saved);
    }

    #[tokio::test]
    async fn a_rematch_is_refused_once_another_is_asked_for_or_a_player_is_forgotten() {
        for is_forgotten in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let store = Store::open(&folder.path().join("club.db")).await.unwrap();
            let (mut game, roll) = (challenge(), || BySide { south: 2, north: 1 });
            game.accept((player(2), Preferences::default()), roll, Uptime(0)).unwrap();
            game.resign(Side::South, Uptime(0)).unwrap();
            let game = store.save_quietly(game, Timestamp(0)).await.unwrap();
            let rematch = |id: u64| {
                let next = game.rematch(Side::South, id.into(), Venue::default(), Uptime(0));
                StoredGame::new(next.unwrap(), game.message.location.clone())
            };
            if is_forgotten {
                store.forget(2.into()).await.unwrap();
            } else {
                store.save_quietly(rematch(8), Timestamp(0)).await.unwrap();
            }
            let late = store.save_quietly(rematch(9), Timestamp(0)).await;
            assert!(matches!(late, Err(StoreError::Conflict)));
            assert_eq!(store.game(9.into()).await.unwrap(), None);
        }
    }

    #[tokio::test]
    async fn any_change_is_stored_whether_or_not_the_stage_changes_with_it() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("club.db")).await.unwrap();
        let mut game = challenge();
        let edits: [fn(&mut Snapshot); 10] = [
            |_| {},
            |state| state.seats.north = Seat::Forgotten,
            |state| state.seats.north = Seat::Person(player(2), Preferences::default()),
            |state| state.seats.south = Seat::Forgotten,
            |state| state.stakes = Stakes::Friendly,
            |state| state.locale = Locale::default(),
            |state| state.clock = 300,
            |state| state.hints.taken.north = 2,
            |state| state.asked_back.south = Some(4),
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
